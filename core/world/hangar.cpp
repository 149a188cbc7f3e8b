#include "core/world/hangar.h"

#include "core/model/scenario_limits.h"
#include "core/world/damage.h"

namespace echelon {
namespace {

void takeAboard(Squadron& squadron, double skill)
{
    constexpr double usualSkill = 50;
    constexpr double rearmSeconds = 6; // At the usual skill, as is a craft's time to refit.

    const double seconds =
        rearmSeconds + (squadron.spec->count - squadron.fighters) * squadron.craft().refitSeconds;
    squadron.rearmSeconds = seconds * (100 + usualSkill) / (100 + skill);
    squadron.state = SquadronState::Docked;
    squadron.fighters = 0;
    squadron.fire = {};
}

} // namespace

void embarkSquadrons(World& world)
{
    int friendly = 0; // The hostiles' fighters are within the scenario's limit already.
    for (ShipIndex carrier = 0; carrier < world.size(); ++carrier) {
        for (const FighterWing& wing : world[carrier].spec->fighterWings) {
            friendly += world[carrier].side == Side::Friendly ? wing.count : 0;
            if (world[carrier].side == Side::Friendly && friendly > maxFighters)
                break;
            world.squadrons.push_back(
                {.side = world[carrier].side,
                 .carrier = carrier,
                 .dock = carrier,
                 .spec = &wing,
                 .mobility = wing.craft ? Mobility{wing.craft->maxSpeed, wing.craft->acceleration}
                                        : world.settings.units.inGameUnits(wingMobility(wing.quickness))});
        }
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
    squadron.setFighters(squadron.spec->count);
    squadron.weapons = squadron.armament->loadedWeapons();
}

} // namespace echelon
