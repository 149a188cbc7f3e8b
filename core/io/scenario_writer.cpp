#include "core/io/scenario_file.h"

namespace echelon {
namespace {

JsonOut pointJson(Vec2 point)
{
    return JsonOut::array({jsonNumber(point.x), jsonNumber(point.y)});
}

void addRoute(JsonOut& json, const Route& route)
{
    if (!route.points.empty())
        json["route"] = jsonList(route.points, pointJson);
    if (route.speed)
        json["speed"] = jsonNumber(*route.speed);
}

JsonOut cueJson(const Cue& cue)
{
    JsonOut json{{"at", jsonNumber(cue.seconds)}, {"do", keyOf(static_cast<CueKind>(cue.action.index()))}};
    if (const auto* change = std::get_if<SwitchWing>(&cue.action))
        json["wing"] = change->wing + 1;
    if (const auto* flight = std::get_if<FlyRoute>(&cue.action))
        addRoute(json, flight->route);
    if (const auto* helm = std::get_if<HoldHelm>(&cue.action)) {
        json["thrust"] = helm->thrust;
        json["turn"] = helm->turn;
    }
    if (const auto* call = std::get_if<CallTarget>(&cue.action); call && call->hostile)
        json["hostile"] = *call->hostile + 1;
    return withUnknownKeys(std::move(json), cue.unknownKeys);
}

JsonOut switchesJson(Switches switches)
{
    JsonOut list = JsonOut::array();
    for (const Switch which : allOf<Switch>()) {
        if (switches.has(which))
            list.push_back(keyOf(which));
    }
    return list;
}

JsonOut planJson(const AttackPlan& plan)
{
    JsonOut json{{"switches", switchesJson(plan.switches)},
                 {"wingSwitches", switchesJson(plan.wingSwitches)},
                 {"standOffRange", jsonNumber(plan.standOffRange)},
                 {"skill", jsonNumber(plan.skill)}};
    if (plan.secondWave)
        json["secondWave"] = true;
    const auto addTarget = [&](const char* key, const ShipId& id) {
        if (!id.empty())
            json[key] = id;
    };
    addTarget("killTarget", plan.killTarget);
    addTarget("escortTarget", plan.escortTarget);
    addTarget("dockTarget", plan.dockTarget);
    return withUnknownKeys(std::move(json), plan.unknownKeys);
}

JsonOut hostileJson(const Hostile& hostile)
{
    return withUnknownKeys({{"ship", shipJson(hostile.spec)},
                            {"row", hostile.cell.row},
                            {"col", hostile.cell.col},
                            {"arrival", keyOf(hostile.arrival)},
                            {"plan", planJson(hostile.plan)}},
                           hostile.unknownKeys);
}

JsonOut hostileGroupJson(const HostileGroup& group)
{
    JsonOut json{{"name", group.name},
                 {"position", pointJson(group.position)},
                 {"facing", jsonNumber(group.facing)},
                 {"grid", group.gridCells},
                 {"spacing", jsonNumber(group.spacing)},
                 {"holdsGrid", group.holdsGrid}};
    addRoute(json, group.route);
    if (group.routeStart != 0)
        json["routeStart"] = jsonNumber(group.routeStart);
    json["ships"] = jsonList(group.ships, hostileJson);
    return withUnknownKeys(std::move(json), group.unknownKeys);
}

JsonOut baseJson(const Base& base)
{
    return withUnknownKeys({{"ship", shipJson(base.spec)},
                            {"position", pointJson(base.position)},
                            {"friendly", base.isFriendly}},
                           base.unknownKeys);
}

JsonOut friendlyPlanJson(const FriendlyPlan& friendly)
{
    return withUnknownKeys({{"shipId", friendly.ship}, {"plan", planJson(friendly.plan)}},
                           friendly.unknownKeys);
}

} // namespace

JsonOut scenarioJson(const Scenario& scenario)
{
    const BattleSettings& settings = scenario.settings;
    JsonOut json{{"name", scenario.name},
                 {"seconds", jsonNumber(scenario.seconds)},
                 {"tickSeconds", jsonNumber(settings.units.tickSeconds)},
                 {"unitLength", jsonNumber(settings.units.unitLength)},
                 {"zoneRadius", jsonNumber(settings.zoneRadius)},
                 {"hullDamage", jsonNumber(settings.hullDamage)}};
    if (scenario.startWing)
        json["startWing"] = *scenario.startWing + 1;
    json["cues"] = jsonList(scenario.cues, cueJson);
    json["groups"] = jsonList(scenario.groups, hostileGroupJson);
    json["bases"] = jsonList(scenario.bases, baseJson);
    json["plans"] = jsonList(scenario.plans, friendlyPlanJson);
    return withUnknownKeys(std::move(json), scenario.unknownKeys);
}

} // namespace echelon
