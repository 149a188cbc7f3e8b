#include "core/model/scenario_limits.h"

#include "core/model/ship_limits.h"

#include <iterator>

namespace echelon {
namespace {

/// Brings every figure of a scenario within its limits, and notes those that were not.
class FigureLimiter {
public:
    std::vector<ImpossibleFigure> run(Scenario& scenario) &&
    {
        BattleSettings& settings = scenario.settings;
        limit("seconds", scenario.seconds, runSecondsLimits);
        limit("tickSeconds", settings.units.tickSeconds, tickSecondsLimits);
        limit("unitLength", settings.units.unitLength, unitLengthLimits);
        limit("zoneRadius", settings.zoneRadius, zoneRadiusLimits);
        limit("hullDamage", settings.hullDamage, hullDamageLimits);
        for (Cue& cue : scenario.cues) {
            limit("at", cue.seconds, runSecondsLimits);
            if (auto* action = std::get_if<FlyRoute>(&cue.action))
                limitRoute(action->route);
        }
        for (HostileGroup& group : scenario.groups)
            limitGroup(group);
        for (Base& base : scenario.bases) {
            limitShip(base.spec);
            limitPoint(base.position);
        }
        m_owner = {};
        limit("fighters", m_fighters, {0, maxFighters});
        forEachPlan(scenario, [this](const ShipId& id, AttackPlan& plan) {
            m_owner = id;
            limit("standOffRange", plan.standOffRange, weaponRangeLimits);
            limit("skill", plan.skill, skillLimits);
        });
        return std::move(m_found);
    }

private:
    template <class Number>
    void limit(std::string_view key, Number& number, Limits limits)
    {
        if (number >= limits.least && number <= limits.most)
            return;
        m_found.push_back({key, static_cast<double>(number), limits, m_owner});
        number = static_cast<Number>(number > limits.most ? limits.most : limits.least);
    }

    template <class Number>
    void limit(std::string_view key, std::optional<Number>& number, Limits limits)
    {
        if (number)
            limit(key, *number, limits);
    }

    void limitPoint(Vec2& point)
    {
        limit("x", point.x, coordinateLimits);
        limit("y", point.y, coordinateLimits);
    }

    void limitRoute(Route& route)
    {
        limit("speed", route.speed, routeSpeedLimits);
        for (Vec2& point : route.points)
            limitPoint(point);
    }

    void limitGroup(HostileGroup& group)
    {
        m_owner = group.ships.empty() ? ShipId() : group.ships.front().spec.id;
        limitPoint(group.position);
        limit("facing", group.facing, facingLimits);
        limit("grid", group.gridCells, {smallGridSize, gridSize});
        limit("spacing", group.spacing, hostileSpacingLimits);
        limit("routeStart", group.routeStart, runSecondsLimits);
        limitRoute(group.route);
        for (Hostile& hostile : group.ships) {
            limitShip(hostile.spec);
            limit("row", hostile.cell.row, {0, group.gridCells - 1.0});
            limit("col", hostile.cell.col, {0, group.gridCells - 1.0});
        }
    }

    void limitShip(ShipSpec& ship)
    {
        m_owner = ship.id;
        std::ranges::move(bringWithinLimits(ship), std::back_inserter(m_found));
        std::erase_if(ship.fighterWings,
                      [this](const FighterWing& wing) { return (m_fighters += wing.count) > maxFighters; });
    }

    ShipId m_owner;
    int m_fighters = 0; ///< Of the ships that have been limited so far.
    std::vector<ImpossibleFigure> m_found;
};

} // namespace

std::vector<ImpossibleFigure> impossibleFigures(Scenario scenario)
{
    return FigureLimiter().run(scenario);
}

Scenario withinLimits(Scenario scenario)
{
    FigureLimiter().run(scenario);
    return scenario;
}

} // namespace echelon
