#include "core/io/scenario_file.h"
#include "core/io/ship_reader.h"
#include "core/model/design.h"

namespace echelon {
namespace {

class ScenarioReader {
    Q_DECLARE_TR_FUNCTIONS(ScenarioReader)

public:
    static Scenario scenario(const JsonValue& value)
    {
        const Scenario usual;
        JsonObject object = value.object();
        const auto startWing = object.find("startWing");
        int hostilesLeft = maxHostiles;
        Scenario scenario{
            .name = object.text("name"),
            .seconds = object.number("seconds", anyNumber, usual.seconds),
            .startWing = startWing ? std::optional(startWing->wholeNumber(1, wingCount) - 1) : std::nullopt,
            .cues = object.list("cues", maxCues, cue),
            .groups = object.list("groups", maxHostiles,
                                  [&](const JsonValue& item) { return group(item, hostilesLeft); }),
            .bases = object.list("bases", maxBases, base),
            .plans = object.list("plans", maxShips, friendlyPlan),
            .settings = {.units = {object.number("tickSeconds", anyNumber, usual.settings.units.tickSeconds),
                                   object.number("unitLength", anyNumber, usual.settings.units.unitLength)},
                         .zoneRadius = object.number("zoneRadius", anyNumber, usual.settings.zoneRadius),
                         .hullDamage = object.number("hullDamage", anyNumber, usual.settings.hullDamage)},
            .unknownKeys = object.finish(),
        };
        std::ranges::stable_sort(scenario.cues, {}, &Cue::seconds);
        return scenario;
    }

private:
    static int anyWhole(JsonObject& object, std::string_view key, int fallback)
    {
        return object.wholeNumber(key, -largestWhole, largestWhole, fallback);
    }

    static Vec2 point(const JsonValue& value)
    {
        const auto parts = value.items(2);
        if (parts.size() != 2)
            value.fail(tr("expected a point, such as [0, 1500]"));
        return {parts[0].number(anyNumber), parts[1].number(anyNumber)};
    }

    static Route route(JsonObject& object)
    {
        const auto speed = object.find("speed");
        return {.points = object.list("route", maxRoutePoints, point),
                .speed = speed ? std::optional(speed->number(anyNumber)) : std::nullopt};
    }

    static PlayerAction action(JsonObject& object)
    {
        switch (object.at("do").choice<CueKind>()) {
        case CueKind::Wing:
            return SwitchWing{object.at("wing").wholeNumber(1, wingCount) - 1};
        case CueKind::Toggle:
            return ToggleFormation{};
        case CueKind::Route:
            return FlyRoute{route(object)};
        case CueKind::Helm:
            return HoldHelm{object.wholeNumber("thrust", -1, 1, 0), object.wholeNumber("turn", -1, 1, 0)};
        case CueKind::Target:
            break;
        }
        return object.find("hostile") ? CallTarget{anyWhole(object, "hostile", 0) - 1} : CallTarget{};
    }

    static Cue cue(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {.seconds = object.at("at").number(anyNumber),
                .action = action(object),
                .unknownKeys = object.finish()};
    }

    static Switches switches(JsonObject& object, std::string_view key, Switches fallback)
    {
        constexpr int mostListed = 100;

        const auto list = object.find(key);
        if (!list)
            return fallback;
        Switches set;
        for (const JsonValue& item : list->items(mostListed))
            set.add(item.choice<Switch>());
        return set;
    }

    static AttackPlan plan(JsonObject& owner, const AttackPlan& usual)
    {
        const auto value = owner.find("plan");
        if (!value)
            return usual;
        JsonObject object = value->object();
        return {.switches = switches(object, "switches", usual.switches),
                .wingSwitches = switches(object, "wingSwitches", usual.wingSwitches),
                .standOffRange = object.number("standOffRange", anyNumber, usual.standOffRange),
                .skill = object.number("skill", anyNumber, usual.skill),
                .secondWave = object.flag("secondWave"),
                .killTarget = object.text("killTarget"),
                .escortTarget = object.text("escortTarget"),
                .dockTarget = object.text("dockTarget"),
                .unknownKeys = object.finish()};
    }

    static Hostile hostile(const JsonValue& value)
    {
        JsonObject object = value.object();
        const ShipSpec spec = readShipSpec(object.at("ship"), BadFigures::Keep);
        return {.spec = spec,
                .cell = {anyWhole(object, "row", 0), anyWhole(object, "col", 0)},
                .arrival = object.choice("arrival", Arrival::Medium),
                .plan = plan(object, usualPlan(spec)),
                .unknownKeys = object.finish()};
    }

    static HostileGroup group(const JsonValue& value, int& hostilesLeft)
    {
        const HostileGroup usual;
        JsonObject object = value.object();
        hostilesLeft -= static_cast<int>(object.items("ships", maxHostiles).size());
        if (hostilesLeft < 0)
            value.fail(tr("takes the scenario over the limit of %1 enemy ships").arg(maxHostiles));
        return {.name = object.text("name"),
                .position = point(object.at("position")),
                .facing = object.number("facing", anyNumber, usual.facing),
                .gridCells = anyWhole(object, "grid", usual.gridCells),
                .spacing = object.number("spacing", anyNumber, usual.spacing),
                .holdsGrid = object.flag("holdsGrid"),
                .route = route(object),
                .routeStart = object.number("routeStart", anyNumber, 0),
                .ships = object.list("ships", maxHostiles, hostile),
                .unknownKeys = object.finish()};
    }

    static Base base(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {.spec = readShipSpec(object.at("ship"), BadFigures::Keep),
                .position = point(object.at("position")),
                .isFriendly = object.flag("friendly"),
                .unknownKeys = object.finish()};
    }

    static FriendlyPlan friendlyPlan(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {.ship = object.at("shipId").text(), .plan = plan(object, {}), .unknownKeys = object.finish()};
    }
};

} // namespace

Scenario readScenario(const JsonValue& value)
{
    return ScenarioReader::scenario(value);
}

} // namespace echelon
