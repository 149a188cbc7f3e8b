#include "core/world/damage.h"

#include "core/world/bonuses.h"

#include <utility>

namespace echelon {
namespace {

struct DamageFactors {
    double shield;
    double armour;
};

/// Every type does its full damage to a hull.
constexpr EnumTable<DamageType, DamageFactors> factorsOf{{2, 0.5}, {0.5, 2}, {0.25, 0.25}, {1, 1}};

constexpr EnumTable<HullSize, double> overloadSecondsOf{4, 6, 8, 10};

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

bool shieldCovers(const Ship& ship, Vec2 toHit)
{
    const Defences& defences = ship.spec->defences;
    if (defences.shield == ShieldType::Phase || defences.shieldArc >= 360)
        return true;
    const Vec2 middle = defences.shield == ShieldType::Front ? ship.heading : ship.shieldHeading;
    return dot(toHit, middle) >= std::cos(defences.shieldArc / 2 / degreesPerRadian) * length(toHit);
}

/// A pilot who is resting the shield still raises it for a blow that would tear the armour.
bool raisesShield(const Ship& ship, const Hit& hit)
{
    constexpr double heavyBlow = 400;

    return canShield(ship) || (hit.strength >= heavyBlow && hit.type != DamageType::Kinetic &&
                               hasShield(ship) && !ship.isOverloaded());
}

/// Returns the share of the hit that gets through.
double takeOnShield(Ship& ship, const Hit& hit, Random& random)
{
    constexpr double cloakEfficiency = 0.6; // A cloak is flown as a shield that no type of damage favours.
    constexpr double dropsInTime = 0.8;     // The chance that a pilot sees an overload coming.

    const Defences& defences = ship.spec->defences;
    const double efficiency =
        defences.shield == ShieldType::Phase
            ? cloakEfficiency
            : factorsOf[hit.type].shield * defences.shieldEfficiency * shieldDamageShare(ship);
    const double flux = hit.damage * efficiency / fluxCapacityOf(ship);
    if (flux > 1 - ship.flux && (ship.isShieldResting || random.chance(dropsInTime))) {
        ship.isShieldUp = false;
        ship.isShieldResting = true;
        return 1;
    }
    const double absorbed = std::min(flux, 1 - ship.flux);
    ship.flux += absorbed;
    if (!hit.isBeam)
        ship.hardFlux = std::min(ship.flux, ship.hardFlux + absorbed);
    if (absorbed == flux)
        return 0;
    ship.isShieldUp = false;
    ship.overloadSeconds = overloadSecondsOf[ship.spec->size];
    return 1 - absorbed / flux;
}

/// Wears the armour, and returns the damage to the hull. `scale` is BattleSettings::hullDamage.
double takeOnArmour(double& armour, double rating, const Hit& hit, double scale)
{
    constexpr double leastShare = 0.15;
    constexpr double leastArmour = 0.05; // Of the rating, even where it is stripped.

    const double factor = factorsOf[hit.type].armour;
    const double strength = factor * hit.strength;
    const double resistance = std::max(armour, leastArmour * rating);
    const double damage =
        resistance > 0 ? hit.damage * std::max(leastShare, strength / (strength + resistance)) : hit.damage;
    const double wear = factor * damage * scale;
    if (wear <= armour) {
        armour -= wear;
        return 0;
    }
    return damage * (1 - std::exchange(armour, 0) / wear);
}

int armourSideFacing(const Ship& ship, Vec2 toHit, int sidesOff)
{
    const double sides = bearingOf(toHullAxes(toHit, ship.heading)) / (360.0 / armourSides);
    return (static_cast<int>(std::lround(sides)) + armourSides + sidesOff) % armourSides;
}

} // namespace

bool hasShield(const Ship& ship)
{
    const ShieldType type = ship.spec->defences.shield;
    // Some hulls have the type of a cloak, and use it for another system.
    return type == ShieldType::Phase ? ship.spec->traits.has(HullTrait::Phase) : type != ShieldType::None;
}

bool canShield(const Ship& ship)
{
    return hasShield(ship) && !ship.isOverloaded() && !ship.isShieldResting;
}

void hitShip(World& world, ShipIndex index, const Hit& hit)
{
    Ship& ship = world[index];
    if (!ship.isAlive())
        return;
    noteHit(ship.fire, world.step, hit.attacker);
    const Vec2 toHit = hit.from - ship.position;
    Hit through = hit;
    if (raisesShield(ship, hit)) {
        if (!std::exchange(ship.isShieldUp, true))
            ship.shieldHeading = withLength(toHit, 1);
        if (shieldCovers(ship, toHit))
            through.damage *= takeOnShield(ship, hit, world.random);
    }
    if (through.damage == 0)
        return;
    double& armour = ship.armour[armourSideFacing(ship, toHit, hit.sidesOff)];
    damageHull(world, index,
               takeOnArmour(armour, ship.spec->defences.armour, through, world.settings.hullDamage));
}

void hitSquadron(World& world, UnitIndex unit, const Hit& hit)
{
    Squadron& squadron = world.squadron(unit);
    if (!squadron.isFlying())
        return;
    noteHit(squadron.fire, world.step, hit.attacker);
    const double scale = world.settings.hullDamage;
    squadron.hitpoints -= scale * takeOnArmour(squadron.armour, squadron.craft().armour, hit, scale);
    if (squadron.hitpoints > 0)
        return;
    squadron.setFighters(squadron.fighters - 1);
    if (squadron.fighters == 0)
        squadron.state = SquadronState::Lost;
}

void damageHull(World& world, ShipIndex index, double damage)
{
    Ship& ship = world[index];
    const double lost = damage * world.settings.hullDamage / std::max(1.0, ship.spec->defences.hitpoints);
    ship.hull = std::max(0.0, ship.hull - lost);
    // Only the Battle Manual's hulls lose their engines for good.
    ship.isAdrift = ship.isAdrift || (ship.spec->manual && innerDamage(ship).disables());
    if (ship.hull > 0)
        return;
    wreck(ship);
    world.newWrecks.push_back(index);
}

InnerDamage innerDamage(const Ship& ship)
{
    // Engines fail a little before the hull does, which leaves a ship adrift for its last moments.
    constexpr InnerDamage atTotalLoss{.engines = 115, .systems = 100};

    const InnerDamage start = ship.spec->manual ? ship.spec->manual->damage() : InnerDamage();
    const double lost = 1 - ship.hull;
    return {start.engines + atTotalLoss.engines * lost, start.systems + atTotalLoss.systems * lost};
}

void recover(Ship& ship, int step, double seconds, bool hasGunsBearing)
{
    constexpr int shieldSteps = 2 * stepsPerSecond;
    constexpr double restFrom = 0.93; // Flux, as is the next.
    constexpr double restUntil = 0.75;
    constexpr double ventingGain = 2;

    ship.overloadSeconds = std::max(0.0, ship.overloadSeconds - seconds);
    ship.isShieldResting = ship.flux > (ship.isShieldResting ? restUntil : restFrom);
    ship.isShieldUp = step - ship.fire.lastHitStep < shieldSteps && canShield(ship);
    if (ship.flux == 0)
        return;
    const Defences& defences = ship.spec->defences;
    const bool vents = !hasGunsBearing && step - ship.fire.lastHitStep >= shieldSteps;
    const double rate =
        (vents ? ventingGain : 1) * defences.fluxDissipation - (ship.isShieldUp ? defences.shieldUpkeep : 0);
    ship.flux = std::clamp(ship.flux - rate * seconds / fluxCapacityOf(ship),
                           ship.isShieldUp ? ship.hardFlux : 0, 1.0);
    ship.hardFlux = std::min(ship.hardFlux, ship.flux);
}

} // namespace echelon
