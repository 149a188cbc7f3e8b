#include "core/world/hangar.h"

#include "core/world/armament.h"
#include "core/world/damage.h"

namespace echelon {
namespace {

void takeAboard(Squadron& squadron, double skill)
{
    constexpr double rearmSeconds = 9;    // With no skill.
    constexpr double replaceSeconds = 12; // For each fighter, with no skill.

    const auto missing = static_cast<double>(squadron.spec->count - std::ssize(squadron.fighters));
    squadron.rearmSeconds = (rearmSeconds + missing * replaceSeconds) / (1 + skill / 100);
    squadron.state = SquadronState::Docked;
    squadron.fighters.clear();
    squadron.fire = {};
}

} // namespace

void embarkSquadrons(World& world, ShipIndex carrier)
{
    for (const FighterWing& wing : world[carrier].spec->fighterWings) {
        world.squadrons.push_back(
            {.spec = &wing,
             .side = world[carrier].side,
             .carrier = carrier,
             .dock = carrier,
             .mobility = world.settings.units.inGameUnits(wingMobility(wing.quickness))});
    }
}

bool takesFighters(const Ship& carrier)
{
    constexpr double leastHull = 0.5;
    return carrier.isAlive() && carrier.hull > leastHull && innerDamage(carrier).systems < 100;
}

bool mayReturn(const World& world, UnitIndex unit)
{
    const ShipIndex dock = world.squadron(unit).dock;
    return takesFighters(world[dock]) && !world.isUnderFire(dock) && !world.isUnderFire(unit);
}

void tryToDock(World& world, UnitIndex unit, double skill)
{
    constexpr double dockingRange = 25; // The manual's units.

    Squadron& squadron = world.squadron(unit);
    if (mayReturn(world, unit) && gapBetween(world.body(unit), world.body(squadron.dock)) <
                                      dockingRange * world.settings.units.unitLength)
        takeAboard(squadron, skill);
}

void serviceSquadron(World& world, Squadron& squadron, double skill)
{
    const Ship& dock = world[squadron.dock];
    if (dock.presence == Presence::Wreck)
        squadron.state = SquadronState::Lost;
    else if (squadron.state == SquadronState::Lost && takesFighters(dock))
        takeAboard(squadron, skill);
    squadron.rearmSeconds = std::max(0.0, squadron.rearmSeconds - stepSeconds);
    squadron.position = dock.position;
    squadron.velocity = dock.velocity;
}

void launch(const World& world, Squadron& squadron)
{
    const Ship& dock = world[squadron.dock];
    if (squadron.state != SquadronState::Docked || squadron.rearmSeconds > 0 || !dock.isAlive())
        return;
    squadron.state = SquadronState::Flying;
    squadron.fighters.assign(squadron.spec->count, {.position = dock.position,
                                                    .velocity = dock.velocity,
                                                    .hitpoints = fighterHitpoints,
                                                    .missiles = squadron.spec->missiles});
    squadron.closeRanks();
}

} // namespace echelon
