#pragma once

#include "core/control/rule_set.h"
#include "core/planning/tuning_limits.h"
#include "core/world/random.h"
#include "core/world/ship.h"

namespace echelon {

/// Where one slot of the given design now is, and who flies it.
struct Posting {
    Cell cell;
    ShipIndex ship = noShip; ///< In the deployed fleet.

    bool operator==(const Posting&) const = default;
};

struct Reposting {
    WingIndex wing = 0;
    std::size_t slot = 0;
    Posting posting;
};

/// One step of the search.
using Move = std::vector<Reposting>;

/// All that the tuner varies. Each wing's postings are parallel to its slots in the given design.
struct Arrangement {
    Spacing spacing;
    std::array<std::vector<Posting>, wingCount> wings;

    bool operator==(const Arrangement&) const = default;

    void apply(const Move& move)
    {
        for (const auto& [wing, slot, posting] : move)
            wings[wing][slot] = posting;
    }
};

/// The designs that lie within the limits of a given one, and the moves between them.
class TuningSpace {
public:
    TuningSpace(const Design& design, const TuningLimits& limits, RuleSet rules);

    /// The given design, less the ships that have no part in it.
    const Design& deployed() const { return m_deployed; }
    RuleSet rules() const { return m_rules; }
    const Arrangement& given() const { return m_given; }
    /// `design` is the given one, with or without its idle ships.
    Design arranged(Design design, const Arrangement& arrangement) const;

    /// How many slots can change.
    std::size_t looseSlotCount() const { return m_looseSlots.size(); }
    /// Empty if the one that was drawn is not allowed. Some slot must be loose.
    Move drawMove(const Arrangement& arrangement, Random& random) const;

    Spacing widestSpacing() const { return spacingAt(1, 1); }
    /// With each spacing at its least, as given, and at its most.
    std::vector<Arrangement> respaced(const Arrangement& arrangement) const;

private:
    struct LooseSlot {
        WingIndex wing = 0;
        std::size_t slot = 0;
        std::vector<std::size_t> partners; ///< The slots that it may swap ships with.
    };

    Spacing spacingAt(int columnQuarters, int rowQuarters) const;
    const LooseSlot* looseSlot(WingIndex wing, std::size_t slot) const;
    Move drawSwap(const Arrangement& arrangement, const LooseSlot& loose, Random& random) const;
    Move drawShift(const Arrangement& arrangement, const LooseSlot& loose, Random& random) const;
    bool mayStand(WingIndex wing, std::size_t slot, Cell cell) const;
    bool keepsClassOrder(const Arrangement& arrangement, const Move& move) const;

    Design m_deployed;
    TuningLimits m_limits;
    RuleSet m_rules;
    Arrangement m_given;
    std::vector<LooseSlot> m_looseSlots; ///< Sorted by wing and slot.
};

} // namespace echelon
