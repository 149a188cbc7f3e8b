#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"

#include <stop_token>

namespace echelon {

struct WingPair {
    WingIndex from = 0;
    WingIndex to = 0;

    bool operator==(const WingPair&) const = default;
};

/// Two ships touching for the first time.
struct Encounter {
    int step = 0;
    ShipId first;
    ShipId second;

    bool operator==(const Encounter&) const = default;
};

/// The outcome of one switch drill.
struct DrillResult {
    WingPair wings;
    std::vector<Encounter> collisions;   ///< Of collision circles: one for each pair, in order of time.
    std::vector<Encounter> hullHits;     ///< The same, of hull outlines.
    int nearMisses = 0;                  ///< Pairs whose circles overlapped, and whose hulls never did.
    std::optional<double> formedSeconds; ///< None: it never formed.
    std::vector<ShipId> unsettled;       ///< Still moving, or off station, when the drill ends.
    std::int64_t shipSteps = 0;          ///< The work that it took.

    bool operator==(const DrillResult&) const = default;
};

/// Gives the figures of the whole drill, but stops flying once nothing can move again. The result
/// means nothing if a stop was requested. See RunOptions for `scatterSeed`.
DrillResult flyDrill(const Design& design, WingPair wings, RuleSet rules, const std::stop_token& stop = {},
                     std::uint64_t scatterSeed = 0);

/// The drills whose results an edit cannot have changed. Both designs must hold only deployed ships.
std::vector<WingPair> unchangedDrills(const Design& before, const Design& after, RuleSet rules);

/// Every ordered pair of the wings in use, by `from` and then `to`.
std::vector<WingPair> wingPairs(const Design& design);

/// The first wing in use that no ship would lead. Its switches cannot be flown.
std::optional<WingIndex> leaderlessWing(const Design& design, RuleSet rules);

} // namespace echelon
