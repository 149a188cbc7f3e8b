#pragma once

#include "core/planning/switch_search.h"
#include "core/planning/tuner.h"
#include "core/planning/tuning_limits.h"

namespace echelon {

/// The designs that the tuner may make of a given one.
class TuningSpace : public SearchSpace {
public:
    TuningSpace(const Design& design, const TuningOptions& options);

    /// The given design, less the ships that have no part in it. Postings count ships in this fleet.
    const Design& deployed() const { return m_deployed; }
    const Arrangement& given() const { return m_given; }
    /// `design` is the given one, with or without its idle ships.
    Design arranged(Design design, const Arrangement& arrangement) const;

    /// How many slots can change.
    std::size_t looseSlotCount() const { return m_looseSlots.size(); }
    /// The given spacing, and those that are as far from it in each direction as the limits allow.
    std::vector<Spacing> spacings() const;

    /// From now on, change() leaves this wing alone.
    void keepWing(WingIndex wing) { m_isKept[wing] = true; }

    bool change(Arrangement& arrangement, Random& random) const override;
    /// A little for each slot that differs, so that the player gets no change that gains nothing.
    double penalty(const Arrangement& arrangement) const override;
    bool allows(const Arrangement& arrangement) const override;
    int workPerCheck() const override;
    /// The slowest of the limits, for an arrangement that is about to be chosen.
    std::optional<Objection> objectionTo(const Arrangement& arrangement, const Workers& workers);

private:
    struct LooseSlot {
        WingIndex wing = 0;
        std::size_t slot = 0;
        std::vector<std::size_t> partners; ///< The slots that it may swap ships with.
    };

    const LooseSlot* looseSlot(WingIndex wing, std::size_t slot) const;
    void swapShips(Arrangement& arrangement, const LooseSlot& loose, Random& random) const;
    void moveSlot(std::vector<Posting>& postings, const LooseSlot& loose, Random& random) const;
    bool keepsShape(WingIndex wing, const std::vector<Posting>& postings) const;
    bool keepsClassOrder(WingIndex wing, const std::vector<Posting>& postings) const;
    bool keepsSupportBehind(WingIndex wing, const std::vector<Posting>& postings) const;

    Design m_deployed;
    TuningOptions m_options;
    Arrangement m_given;
    std::vector<LooseSlot> m_looseSlots; ///< Sorted by wing and slot.
    std::array<bool, wingCount> m_isKept{};
    std::array<bool, wingCount> m_isSymmetrical{};
    std::array<ShipIndex, wingCount> m_commanders{};
    /// By wing: each carrier or missile ship, with each gun ship that it is behind.
    std::array<std::vector<std::pair<ShipIndex, ShipIndex>>, wingCount> m_behind;
    mutable WingLimits m_limits;
};

} // namespace echelon
