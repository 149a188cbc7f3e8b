#include "widgets/fleet/hull_fields.h"

#include "core/base/find.h"
#include "core/model/ship_edits.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"
#include "widgets/fleet/weapon_table.h"
#include "widgets/style/plain_text.h"

#include <QLabel>
#include <QToolButton>

namespace echelon {

void HullFields::addTo(BoundForm<ShipSpec>& form)
{
    form.addChoice<HullSize>(tr("Size"), &ShipSpec::size, Names::of);
    addFigures(form);
    addArms(form);

    form.addChoice(
        tr("Defined by"),
        [](const ShipSpec& ship) {
            return Choices{{tr("Game figures"), tr("Battle Manual")}, ship.manual ? 1 : 0};
        },
        [](ShipSpec& ship, int way) {
            ship.manual = way == 0 ? std::nullopt : std::optional(ship.manual.value_or(ManualHull()));
        });
    form.explainLast(
        tr("The Battle Manual works speed and acceleration out from mass and engines. Such a hull "
           "flies by inertia."));
    addManualFigures(
        form.addPart<ManualHull>([](auto& ship) { return ship.manual ? &*ship.manual : nullptr; }));
}

void HullFields::addFigures(BoundForm<ShipSpec>& form)
{
    constexpr std::array workedOut{Figure::MaxSpeed, Figure::Acceleration, Figure::Deceleration,
                                   Figure::Mass};

    for (const Figure figure : allOf<Figure>()) {
        form.addNumber(
            Names::of(figure), {figureFields[figure].limits, 2, Names::unit(figure)},
            [figure](const ShipSpec& ship) { return ship.figures.*figureFields[figure].member; },
            [figure](ShipSpec& ship, double value) { typeFigure(ship, figure, value); });
        if (contains(workedOut, figure))
            form.showLastWhen([](const ShipSpec& ship) { return !ship.manual; });
        addReset(form, figure);
    }
}

void HullFields::addReset(BoundForm<ShipSpec>& form, Figure figure)
{
    auto* button = new QToolButton;
    button->setAccessibleName(tr("Reset: %1").arg(Names::of(figure)));
    form.addWidget(button);
    form.showLastWhen([figure](const ShipSpec& ship) { return isTyped(ship, figure); });
    form.onDisplay([button, figure](const ShipSpec& ship) {
        if (const TypedFigure* typed = findBy(ship.typedFigures, &TypedFigure::figure, figure))
            button->setText(
                tr("Reset to the game's %L1 %2").arg(typed->gameValue).arg(Names::unit(figure)).trimmed());
    });
    QObject::connect(button, &QToolButton::clicked, &form, [&form, figure] {
        form.edit({}, [figure](ShipSpec& ship) { resetFigure(ship, figure); });
    });
}

void HullFields::addArms(BoundForm<ShipSpec>& form)
{
    auto* arms = new BoundForm<ShipSpec>([&form](const QString& field, const auto& change) {
        form.edit(field, [&](ShipSpec& ship) { editArms(ship, change); });
    });
    form.addWidget(arms);
    form.onDisplay([arms](const ShipSpec& ship) { arms->display(ship); });
    addFighterWings(*arms);

    auto* weapons = new WeaponTable;
    arms->addWidget(weapons);
    arms->onDisplay([weapons](const ShipSpec& ship) { weapons->showWeapons(ship.weapons); });
    QObject::connect(weapons, &WeaponTable::edited, arms, [arms](const std::vector<Weapon>& edited) {
        arms->edit({}, [&](ShipSpec& ship) { ship.weapons = edited; });
    });

    auto* reset = new QToolButton;
    reset->setText(tr("Reset weapons and fighters"));
    form.addWidget(reset);
    form.showLastWhen([](const ShipSpec& ship) { return ship.gameArms.has_value(); });
    QObject::connect(reset, &QToolButton::clicked, &form, [&form] { form.edit({}, resetArms); });
}

void HullFields::addManualFigures(BoundForm<ManualHull>& form)
{
    QLabel* result = plainLabel({});
    result->setAccessibleName(tr("Speed by the manual"));
    result->setForegroundRole(QPalette::Link);
    result->setWordWrap(true);
    form.addWidget(result);
    form.onDisplay([result](const ManualHull& hull) {
        const Mobility mobility = ManualUnits().inGameUnits(shipMobility(hull, hull.damage()));
        result->setText(tr("%L1 su/s and %L2 su/s² in the usual units")
                            .arg(mobility.speed, 0, 'f', 0)
                            .arg(mobility.acceleration, 0, 'f', 1));
    });

    const auto names = BattleText::manualFieldNames();
    for (std::size_t index = 0; index < manualFields.size(); ++index)
        form.addNumber(names[index], {manualFields[index].limits, 2}, manualFields[index].member);
    form.addFlag(tr("Thrusters or mega fusion drive"), &ManualHull::hasThrusters);
    form.addFlag(tr("Long ram (IMT)"), &ManualHull::hasLongRam);
}

void HullFields::addFighterWings(BoundForm<ShipSpec>& form)
{
    form.addNumber(
        tr("Fighter bays"), {{0, maxFighterWingsPerShip}},
        [](const ShipSpec& ship) { return static_cast<double>(ship.fighterWings.size()); },
        [](ShipSpec& ship, double count) { ship.fighterWings.resize(qRound(count)); });

    // Each wing gets its fields when a hull first has that many.
    auto& wings = form.addPart<ShipSpec>([](auto& ship) { return ship.isCarrier() ? &ship : nullptr; });
    form.onDisplay([&wings, built = 0](const ShipSpec& shown) mutable {
        if (built >= std::ssize(shown.fighterWings))
            return;
        for (; built < std::ssize(shown.fighterWings); ++built) {
            const auto find = [index = built](auto& ship) {
                return index < std::ssize(ship.fighterWings) ? &ship.fighterWings[index] : nullptr;
            };
            addFighterWing(wings.addPart<FighterWing>(find), built + 1);
        }
        wings.display(shown);
    });
}

void HullFields::addFighterWing(BoundForm<FighterWing>& form, int number)
{
    form.addNumber(tr("Fighters in bay %1").arg(number), {{1, maxFightersPerWing}}, &FighterWing::count);
    // Fighters from the game fly by their own figures.
    auto& made = form.addPart<FighterWing>([](auto& wing) { return wing.craft ? nullptr : &wing; });
    made.addNumber(tr("Agility, bay %1").arg(number), {quicknessLimits, 2}, &FighterWing::quickness);
    made.explainLast(tr("Sets the fighters' speed and acceleration, as in the Battle Manual. 50 is usual."));
    made.addNumber(tr("Missiles, bay %1").arg(number), {{0, maxAmmo}}, &FighterWing::missiles);
    made.explainLast(tr("For each fighter."));
    made.addFlag(tr("Bay %1's fighters have guns").arg(number), &FighterWing::hasGuns);
}

} // namespace echelon
