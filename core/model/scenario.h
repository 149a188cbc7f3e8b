#pragma once

#include "core/model/attack_plan.h"
#include "core/model/grid.h"

#include <variant>

namespace echelon {

constexpr double maxRunSeconds = 3600;
constexpr int maxScenarios = 100;
constexpr int maxHostiles = 2000; ///< In one scenario.
constexpr int maxBases = 100;     ///< In one scenario.
constexpr int maxCues = 100'000;  ///< In one scenario.
constexpr int maxRoutePoints = 1000;

/// Waypoints, flown bow first. The ship stops at the last.
struct Route {
    std::vector<Vec2> points;
    std::optional<double> speed; ///< su/s. None: as fast as it can.

    bool operator==(const Route&) const = default;
};

struct SwitchWing {
    WingIndex wing = 0;

    bool operator==(const SwitchWing&) const = default;
};

struct ToggleFormation {
    bool operator==(const ToggleFormation&) const = default;
};

/// Sends the commander on a new route.
struct FlyRoute {
    Route route;

    bool operator==(const FlyRoute&) const = default;
};

/// Takes the commander off its route. The keys stay held until the next such action.
struct HoldHelm {
    int thrust = 0; ///< 1 ahead, -1 astern.
    int turn = 0;   ///< 1 to port, -1 to starboard.

    bool operator==(const HoldHelm&) const = default;
};

/// Sets or clears the flagship's target.
struct CallTarget {
    std::optional<int> hostile; ///< Counts the hostile ships, group after group.

    bool operator==(const CallTarget&) const = default;
};

/// Something that the player does.
using PlayerAction = std::variant<SwitchWing, ToggleFormation, FlyRoute, HoldHelm, CallTarget>;

struct Cue {
    double seconds = 0;
    PlayerAction action;
    UnknownKeys unknownKeys;

    bool operator==(const Cue&) const = default;
};

/// How closely a hostile holds its cell.
enum class Arrival : std::uint8_t { Loose, Medium, Tight, Lock };

constexpr auto enumKeys(Arrival /*tag*/)
{
    return keyList("LOOSE", "MEDIUM", "TIGHT", "LOCK");
}

struct Hostile {
    ShipSpec spec;
    Cell cell; ///< Means nothing for the leader, on whom the grid is centred.
    Arrival arrival = Arrival::Medium;
    AttackPlan plan;
    UnknownKeys unknownKeys;

    bool operator==(const Hostile&) const = default;
};

constexpr int smallGridSize = 6;

/// Hostiles that start together, on a grid around the first of them.
struct HostileGroup {
    std::string name;
    Vec2 position;
    double facing = -90;
    int gridCells = gridSize; ///< Along each side: 6 or 7.
    double spacing = 600;     ///< su
    bool holdsGrid = false;   ///< Otherwise each ship goes its own way.
    Route route;              ///< Before and after it, the ships follow their plans.
    double routeStart = 0;    ///< s
    std::vector<Hostile> ships;
    UnknownKeys unknownKeys;

    bool operator==(const HostileGroup&) const = default;

    /// Where a member's cell lies from the leader.
    Offset stationOf(std::size_t member) const;
    Vec2 startOf(std::size_t member) const;
};

/// It fights like a ship, and never moves.
struct Base {
    ShipSpec spec;
    Vec2 position;
    bool isFriendly = false;
    UnknownKeys unknownKeys;

    bool operator==(const Base&) const = default;
};

struct FriendlyPlan {
    ShipId ship;
    AttackPlan plan;
    UnknownKeys unknownKeys;

    bool operator==(const FriendlyPlan&) const = default;
};

struct BattleSettings {
    ManualUnits units;
    double zoneRadius = 6000; ///< su, about the origin.
    double hullDamage = 1;    ///< Scales the damage that gets past shields. At 0 no ship is lost.

    bool operator==(const BattleSettings&) const = default;
};

/// All that happens to a design in a run. The commander starts at the origin, facing up.
struct Scenario {
    std::string name;
    double seconds = 120;
    std::optional<WingIndex> startWing; ///< None: the design's active wing.
    std::vector<Cue> cues;              ///< In order of time.
    std::vector<HostileGroup> groups;
    std::vector<Base> bases;
    std::vector<FriendlyPlan> plans; ///< A ship with none follows usualPlan().
    BattleSettings settings;
    /// Ships that the mod does not steer just rest, as the switch drill asks. It is not saved.
    bool pilotsRest = false;
    UnknownKeys unknownKeys;

    bool operator==(const Scenario&) const = default;

    /// Without a battle, nothing fires and the ships' own pilots only keep company.
    bool isBattle() const { return !groups.empty() || !bases.empty() || !plans.empty(); }
    int hostileCount() const;
    /// The ids of its hostiles and then its bases.
    std::vector<ShipId> ownIds() const;
    /// The ids that its plans are for or aim at.
    std::vector<ShipId> namedIds() const;
    /// The plan of a hostile, or of a friendly ship that has been given one; else null.
    const AttackPlan* planOf(const ShipId& ship) const;
};

/// Calls `visit(id, plan)` for each friendly plan and each hostile.
template <class AnyScenario, class Visit>
void forEachPlan(AnyScenario& scenario, Visit visit)
{
    for (auto& friendly : scenario.plans)
        visit(friendly.ship, friendly.plan);
    for (auto& group : scenario.groups) {
        for (auto& hostile : group.ships)
            visit(hostile.spec.id, hostile.plan);
    }
}

} // namespace echelon
