#pragma once

#include "core/analysis/cover.h"
#include "core/analysis/switch_table.h"
#include "core/planning/shapes.h"

namespace echelon {

/// A battle line, a ring and a wedge.
constexpr int leastSuggestedWings = 3;

/// The comments say what a reason's `ships` hold.
enum class ReasonKind : std::uint8_t {
    ArmourInFront,      ///< Those that an enemy from ahead meets first.
    CommanderSheltered, ///< The commander.
    SupportBehind,      ///< The carriers and missile ships that he does not meet first.
    SupportExposed,     ///< Those that he does, for want of gun ships.
    FastOnFlanks,
    BroadsideOut,
    EscortPackage, ///< The ship, then its larger neighbour.
    RearGuard,
};

/// Something that is true of a suggested wing, and was meant.
struct Reason {
    ReasonKind kind = ReasonKind::ArmourInFront;
    std::vector<ShipId> ships;

    bool operator==(const Reason&) const = default;
};

struct SuggestedWing {
    Shape shape = Shape::Line;
    CoverFigures cover;
    std::vector<Reason> reasons;

    bool operator==(const SuggestedWing&) const = default;
};

struct Suggestion {
    /// The given design with the suggested roster, spacing and escorts, and only the suggested wings,
    /// unnamed.
    Design design;
    std::vector<SuggestedWing> wings; ///< Parallel to the design's first wings.
    SwitchTable switches;
    ShipId commander;
    double gunRange = 0;             ///< su: the typical one, which the spacing follows…
    double roomForHulls = 0;         ///< su: …unless the two largest ships need more than it gives.
    std::vector<EscortSlot> escorts; ///< New ones, of the commander.
    std::vector<ShipId> leftOut;     ///< Warships of the roster that the grid has no room for.

    bool operator==(const Suggestion&) const = default;
};

struct SuggestOptions {
    /// If set, the roster is first cut down or filled up to so many DP.
    std::optional<int> budget;
    RuleSet rules = RuleSet::Released;
};

/// Makes wings that belong together from the roster: a battle line, a ring, a wedge, and whichever others
/// suit the fleet. The player's escort groups stay. There are no wings unless a commander has a warship to
/// lead. The result depends only on the design and the options.
std::optional<Suggestion> suggest(const Design& design, const SuggestOptions& options = {},
                                  const Workers& workers = {});

/// Which parts of a suggestion the player takes.
struct Acceptance {
    std::vector<std::optional<WingIndex>> targets; ///< For each suggested wing, the one that it replaces.
    bool takesSpacing = true;
    bool takesEscorts = true;
};

/// `design` is the one that the suggestion was made for. Any wing brings the suggested roster with it.
void acceptSuggestion(Design& design, const Suggestion& suggestion, const Acceptance& acceptance);

} // namespace echelon
