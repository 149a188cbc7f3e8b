#include "widgets/scenario/scenario_fields.h"

#include "core/model/scenario_edits.h"
#include "core/model/scenario_limits.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"
#include "widgets/fleet/hull_fields.h"
#include "widgets/scenario/group_grid.h"
#include "widgets/scenario/plan_fields.h"

#include <QPushButton>

namespace echelon {

void ScenarioFields::addTo(BoundForm<Scenario>& form, ScenarioEditor& editor)
{
    const ScenarioPart& part = editor.part();
    const auto whileChosen = [&part](PartKind first, PartKind second) {
        return [&part, first, second](auto& scenario) {
            return part.kind == first || part.kind == second ? &scenario : nullptr;
        };
    };
    const auto ownHull = [&part](auto& scenario) {
        auto* hostile = part.hostileIn(scenario);
        auto* base = part.baseIn(scenario);
        return hostile ? &hostile->spec : (base ? &base->spec : nullptr);
    };

    addSettings(form.addPart<Scenario>(whileChosen(PartKind::Settings, PartKind::Settings)), editor);

    auto& inGroup = form.addPart<HostileGroup>([&part](auto& scenario) { return part.groupIn(scenario); });
    inGroup.addWidget(new GroupGrid(editor));
    addGroup(inGroup.addPart<HostileGroup>(whileChosen(PartKind::Group, PartKind::Group)));
    addHullChoice(form.addPart<ShipSpec>([&part](auto& scenario) {
        auto* hostile = part.hostileIn(scenario);
        return hostile ? &hostile->spec : nullptr;
    }),
                  editor);
    addCell(form.addPart<HostileGroup>([&part](auto& scenario) {
        return part.hostileIn(scenario) && part.member > 0 ? part.groupIn(scenario) : nullptr;
    }),
            editor);

    auto& base = form.addPart<Base>([&part](auto& scenario) { return part.baseIn(scenario); });
    base.addPart<ShipSpec>([](auto& placed) { return &placed.spec; }).addText(tr("Name"), &ShipSpec::name);
    base.addFlag(tr("Friendly"), &Base::isFriendly);
    addPosition(base.addPart<Vec2>([](auto& placed) { return &placed.position; }));

    PlanFields::addTo(form.addPart<Scenario>(whileChosen(PartKind::Hostile, PartKind::Friend)), editor);

    HullFields::addTo(form.addPart<ShipSpec>(ownHull).addFold(tr("Figures and weapons")));
}

QStringList ScenarioFields::wingNames(const Design& design)
{
    QStringList names;
    for (WingIndex wing = 0; wing < wingCount; ++wing)
        names << Names::wing(design, wing);
    return names;
}

void ScenarioFields::addSettings(BoundForm<Scenario>& form, const ScenarioEditor& editor)
{
    form.addNumber(tr("Length"), {runSecondsLimits, 1, tr("s"), 10}, &Scenario::seconds);
    form.addChoice(
        tr("Starts in"),
        [&editor](const Scenario& scenario) {
            return Choices{QStringList(tr("The wing being edited")) + wingNames(editor.design()),
                           scenario.startWing.value_or(-1) + 1};
        },
        [](Scenario& scenario, int choice) {
            scenario.startWing = choice > 0 ? std::optional(choice - 1) : std::nullopt;
        });

    auto* route = new BoundForm<Route>([&form](const QString& field, const auto& change) {
        form.edit(field, [&](Scenario& scenario) {
            Route edited = openingRoute(scenario);
            change(edited);
            setOpeningRoute(scenario, edited);
        });
    });
    addRoute(*route);
    form.addWidget(route);
    form.onDisplay([route](const Scenario& scenario) { route->display(openingRoute(scenario)); });
    form.showLastWhen([](const Scenario& scenario) { return !openingRoute(scenario).points.empty(); });

    auto& battle = form.addPart<BattleSettings>([](auto& scenario) { return &scenario.settings; })
                       .addFold(tr("Advanced"));
    battle.addNumber(tr("Zone radius"), {zoneRadiusLimits, 0, tr("su"), 500}, &BattleSettings::zoneRadius);
    battle.explainLast(tr("Pilots keep within this distance of where the flagship starts."));
    battle.addNumber(tr("Hull damage"), {hullDamageLimits, 2, tr("×"), 0.25}, &BattleSettings::hullDamage);
    battle.explainLast(tr("Scales the damage that gets past shields. At 0 no ship is lost."));
    auto& units = battle.addPart<ManualUnits>([](auto& settings) { return &settings.units; });
    units.addNumber(tr("Time unit"), {tickSecondsLimits, 3, tr("s"), 0.05}, &ManualUnits::tickSeconds);
    units.explainLast(
        tr("The pilots follow the Battle Manual of another game. One of its ticks lasts this long."));
    units.addNumber(tr("Length unit"), {unitLengthLimits, 2, tr("su"), 0.5}, &ManualUnits::unitLength);
    units.explainLast(
        tr("The pilots follow the Battle Manual of another game. One of its units is this long."));
}

void ScenarioFields::addRoute(BoundForm<Route>& form)
{
    FigureBox* speed = form.addNumber(
        tr("Route speed"), {routeSpeedLimits, 1, tr("su/s"), 10},
        [](const Route& route) { return route.speed.value_or(0); },
        [](Route& route, double value) { route.speed = value == 0 ? std::nullopt : std::optional(value); });
    form.explainLast(tr("0 for as fast as it can."));
    form.onDisplay(
        [speed](const Route& route) { speed->setSpecialValueText(route.speed ? QString() : tr("full")); });

    auto* clear = new QPushButton(tr("Clear the route"));
    clear->setAccessibleName(clear->text());
    form.addWidget(clear);
    QObject::connect(clear, &QPushButton::clicked, &form,
                     [&form] { form.edit({}, [](Route& route) { route = {}; }); });
}

void ScenarioFields::addPosition(BoundForm<Vec2>& form)
{
    form.addNumber(tr("To starboard"), {coordinateLimits, 0, tr("su"), 100}, &Vec2::x);
    form.addNumber(tr("Ahead"), {coordinateLimits, 0, tr("su"), 100}, &Vec2::y);
}

void ScenarioFields::addGroup(BoundForm<HostileGroup>& form)
{
    form.addText(tr("Name"), &HostileGroup::name);
    form.addChoice(
        tr("Grid"),
        [](const HostileGroup& group) {
            const bool isPossible = group.gridCells == smallGridSize || group.gridCells == gridSize;
            return Choices{{tr("6 × 6"), tr("7 × 7")}, isPossible ? group.gridCells - smallGridSize : -1};
        },
        [](HostileGroup& group, int choice) { setGridCells(group, smallGridSize + choice); });
    form.addFlag(tr("Holds its grid"), &HostileGroup::holdsGrid);
    form.explainLast(tr("Otherwise each ship goes its own way."));
    form.addFlag(
        tr("All arrive in the second wave"),
        [](const HostileGroup& group) {
            return std::ranges::all_of(group.ships, [](const Hostile& ship) { return ship.plan.secondWave; });
        },
        [](HostileGroup& group, bool isLate) {
            for (Hostile& ship : group.ships)
                ship.plan.secondWave = isLate;
        });
    form.addNumber(tr("Cell spacing"), {hostileSpacingLimits, 0, tr("su"), 50}, &HostileGroup::spacing);
    form.addNumber(tr("Facing"), {facingLimits, 0, tr("°"), 15}, &HostileGroup::facing);
    form.explainLast(tr("90° is the way that the fleet faces at the start, and -90° is head on."));
    addPosition(form.addPart<Vec2>([](auto& group) { return &group.position; }));

    auto& routed =
        form.addPart<HostileGroup>([](auto& group) { return group.route.points.empty() ? nullptr : &group; });
    routed.addNumber(tr("Route starts at"), {runSecondsLimits, 1, tr("s")}, &HostileGroup::routeStart);
    addRoute(routed.addPart<Route>([](auto& group) { return &group.route; }));
}

void ScenarioFields::addHullChoice(BoundForm<ShipSpec>& form, const ScenarioEditor& editor)
{
    // The first entry stands for the hull as it is, which may be like no other.
    form.addChoice(
        tr("Hull"),
        [&editor](const ShipSpec& ship) {
            Choices choices{{BattleText::enemy(ship)}, 0};
            for (const ShipSpec* hull : editor.hulls())
                choices.names << Names::hull(*hull);
            return choices;
        },
        [&editor](ShipSpec& ship, int choice) {
            if (choice > 0)
                refit(ship, *editor.hulls().at(choice - 1));
        });
}

void ScenarioFields::addCell(BoundForm<HostileGroup>& form, const ScenarioEditor& editor)
{
    const int& member = editor.part().member;
    form.addPart<Hostile>([&member](auto& group) { return &group.ships[member]; })
        .addChoice<Arrival>(tr("Holds its cell"), &Hostile::arrival, BattleText::name);
    const auto addAxis = [&](const QString& name, int Cell::*axis, QString (*nameOf)(int)) {
        form.addChoice(
            name,
            [&member, axis, nameOf](const HostileGroup& group) {
                Choices choices{.current = group.ships[member].cell.*axis};
                for (int line = 0; line < std::clamp(group.gridCells, smallGridSize, gridSize); ++line)
                    choices.names << nameOf(line);
                return choices;
            },
            [&member, axis](HostileGroup& group, int line) {
                Cell cell = group.ships[member].cell;
                cell.*axis = line;
                moveHostile(group, member, cell);
            });
    };
    addAxis(tr("Column"), &Cell::col, Names::column);
    addAxis(tr("Row"), &Cell::row, Names::row);
}

} // namespace echelon
