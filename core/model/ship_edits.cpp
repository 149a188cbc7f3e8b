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

} // namespace

void typeFigure(ShipSpec& ship, Figure figure, double value)
{
    const TypedFigure* typed = findBy(ship.typedFigures, &TypedFigure::figure, figure);
    const double gameValue = typed ? typed->gameValue : figureIn(ship, figure);
    forgetTyped(ship, figure);
    if (value != gameValue && (ship.origin == ShipOrigin::Campaign || !ship.hullName.empty()))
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
    for (const TypedFigure& typed : old.typedFigures)
        typeFigure(fresh, typed.figure, old.figures.*figureFields[typed.figure].member);
}

} // namespace echelon
