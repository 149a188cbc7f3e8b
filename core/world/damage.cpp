#include "core/world/damage.h"

#include "core/world/armament.h"

namespace echelon {
namespace {

void noteHit(FireRecord& record, int step, UnitIndex attacker)
{
    record.lastHitStep = step;
    record.attacker = attacker;
}

void wreck(Ship& ship)
{
    ship.presence = Presence::Wreck;
    ship.target = noShip;
    ship.fire.firingAt = noUnit;
    ship.flux = ship.hardFlux = ship.overloadSeconds = 0;
    ship.isShieldUp = ship.fightersAttacking = false;
}

} // namespace

void hitShip(World& world, ShipIndex index, double damage, UnitIndex attacker)
{
    Ship& ship = world[index];
    if (!ship.isAlive())
        return;
    noteHit(ship.fire, world.step, attacker);
    if (ship.isOverloaded()) {
        damageHull(ship, damage, world.settings);
        return;
    }
    const Endurance& endurance = enduranceOf[ship.spec->size];
    const double room = (1 - ship.flux) * endurance.fluxCapacity;
    const double absorbed = std::min(damage, room) / endurance.fluxCapacity;
    ship.flux = std::min(1.0, ship.flux + absorbed);
    ship.hardFlux = std::min(ship.flux, ship.hardFlux + absorbed);
    ship.isShieldUp = damage < room;
    if (!ship.isShieldUp) {
        ship.overloadSeconds = endurance.overloadSeconds;
        damageHull(ship, damage - room, world.settings);
    }
}

void hitSquadron(World& world, UnitIndex unit, double damage, UnitIndex attacker)
{
    Squadron& squadron = world.squadron(unit);
    if (!squadron.isFlying())
        return;
    noteHit(squadron.fire, world.step, attacker);
    squadron.fighters.back().hitpoints -= damage * world.settings.hullDamage;
    if (squadron.fighters.back().hitpoints > 0)
        return;
    squadron.fighters.pop_back();
    squadron.closeRanks();
    if (squadron.fighters.empty())
        squadron.state = SquadronState::Lost;
}

void damageHull(Ship& ship, double damage, const BattleSettings& settings)
{
    const double lost = damage * settings.hullDamage / enduranceOf[ship.spec->size].hitpoints;
    ship.hull = std::max(0.0, ship.hull - lost);
    ship.isAdrift = ship.isAdrift || innerDamage(ship).disables();
    if (ship.hull == 0)
        wreck(ship);
}

InnerDamage innerDamage(const Ship& ship)
{
    // Engines fail a little before the hull does, which leaves a ship adrift for its last moments.
    constexpr InnerDamage atTotalLoss{.engines = 115, .systems = 100};

    const InnerDamage start = ship.spec->manual ? ship.spec->manual->damage() : InnerDamage();
    const double lost = 1 - ship.hull;
    return {start.engines + atTotalLoss.engines * lost, start.systems + atTotalLoss.systems * lost};
}

void recover(Ship& ship, int step)
{
    constexpr int shieldSteps = 2 * stepsPerSecond;

    ship.overloadSeconds = std::max(0.0, ship.overloadSeconds - stepSeconds);
    ship.isShieldUp = !ship.isOverloaded() && step - ship.fire.lastHitStep < shieldSteps;
    const Endurance& endurance = enduranceOf[ship.spec->size];
    const double shed = endurance.dissipation / endurance.fluxCapacity * stepSeconds;
    ship.flux = std::max(ship.isShieldUp ? ship.hardFlux : 0, ship.flux - shed);
    ship.hardFlux = std::min(ship.hardFlux, ship.flux);
}

} // namespace echelon
