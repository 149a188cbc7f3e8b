#include "core/model/ship_edits.h"

#include "core/base/find.h"

namespace echelon {
namespace {

double& figureIn(ShipSpec& ship, Figure figure)
{
    return ship.figures.*figureFields[figure].member;
}

void forgetTyped(ShipSpec& ship, Figure figure)
{
    std::erase_if(ship.typedFigures, [&](const TypedFigure& typed) { return typed.figure == figure; });
}

bool hasGameFigures(const ShipSpec& ship)
{
    return ship.origin == ShipOrigin::Campaign || !ship.hullName.empty();
}

/// Repeats on `fresh` what the player changed on `old`. Where the game has refitted a slot, the refit wins.
void repeatArmsEdits(ShipSpec& fresh, const ShipSpec& old, const Arms& before)
{
    std::vector<Weapon> weapons;
    for (Weapon weapon : fresh.weapons) {
        const Weapon* game = findBy(before.weapons, &Weapon::slot, weapon.slot);
        const Weapon* typed = findBy(old.weapons, &Weapon::slot, weapon.slot);
        if (game && game->id == weapon.id) {
            if (!typed)
                continue;
            const auto keepTyped = [&](auto... members) {
                ((weapon.*members = (typed->*members == game->*members ? weapon : *typed).*members), ...);
            };
            keepTyped(&Weapon::type, &Weapon::range, &Weapon::ammo, &Weapon::reload, &Weapon::pointDefence);
        }
        weapons.push_back(std::move(weapon));
    }
    for (const Weapon& added : old.weapons) {
        if (!findBy(before.weapons, &Weapon::slot, added.slot) && weapons.size() < maxWeaponsPerShip)
            weapons.push_back(added);
    }
    fresh.weapons = std::move(weapons);
    if (fresh.fighterWings == before.fighterWings)
        fresh.fighterWings = old.fighterWings;
}

} // namespace

void typeFigure(ShipSpec& ship, Figure figure, double value)
{
    const TypedFigure* typed = findBy(ship.typedFigures, &TypedFigure::figure, figure);
    const double gameValue = typed ? typed->gameValue : figureIn(ship, figure);
    forgetTyped(ship, figure);
    if (value != gameValue && hasGameFigures(ship))
        ship.typedFigures.push_back({figure, gameValue});
    std::ranges::sort(ship.typedFigures, {}, &TypedFigure::figure);
    figureIn(ship, figure) = value;
}

void resetFigure(ShipSpec& ship, Figure figure)
{
    if (const TypedFigure* typed = findBy(ship.typedFigures, &TypedFigure::figure, figure)) {
        const Limits limits = figureFields[figure].limits;
        figureIn(ship, figure) = std::clamp(typed->gameValue, limits.least, limits.most);
    }
    forgetTyped(ship, figure);
}

bool isTyped(const ShipSpec& ship, Figure figure)
{
    return findBy(ship.typedFigures, &TypedFigure::figure, figure) != nullptr;
}

void editArms(ShipSpec& ship, const std::function<void(ShipSpec&)>& change)
{
    const Arms game = ship.gameArms.value_or(Arms{ship.weapons, ship.fighterWings});
    change(ship);
    const bool differs = game != Arms{ship.weapons, ship.fighterWings};
    ship.gameArms = differs && hasGameFigures(ship) ? std::optional(game) : std::nullopt;
}

void resetArms(ShipSpec& ship)
{
    if (std::optional<Arms> game = std::exchange(ship.gameArms, std::nullopt)) {
        ship.weapons = std::move(game->weapons);
        ship.fighterWings = std::move(game->fighterWings);
    }
}

void chooseRole(ShipSpec& ship, CombatRole role)
{
    ship.chosenRole = role == usualCombatRole(ship) ? std::nullopt : std::optional(role);
}

void keepPlayersChoices(ShipSpec& fresh, const ShipSpec& old)
{
    fresh.unknownKeys = old.unknownKeys;
    fresh.chosenRole = old.chosenRole;
    // A pull from the running game cannot see an officer's level or personality.
    if (fresh.officer && fresh.officer->level == 0 && old.officer) {
        fresh.officer->level = old.officer->level;
        fresh.personality = old.personality;
    }
    if (fresh.hull != old.hull)
        return;
    if (fresh.standIn) {
        ShipSpec known = old;
        known.name = fresh.name;
        known.flagship = fresh.flagship;
        known.lost = fresh.lost;
        known.mothballed = fresh.mothballed;
        known.origin = fresh.origin;
        known.officer = fresh.officer;
        known.personality = fresh.personality;
        fresh = std::move(known);
        return;
    }
    fresh.manual = old.manual;
    if (old.gameArms)
        editArms(fresh, [&](ShipSpec& ship) { repeatArmsEdits(ship, old, *old.gameArms); });
    for (const TypedFigure& typed : old.typedFigures)
        typeFigure(fresh, typed.figure, old.figures.*figureFields[typed.figure].member);
}

} // namespace echelon
