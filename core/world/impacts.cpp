#include "core/world/impacts.h"

#include "core/world/damage.h"

namespace echelon {
namespace {

/// Two ships, along the line from the first to the second.
struct Impact {
    Impact(const Ship& first, const Ship& second)
        : normal(first.position == second.position ? Vec2{1, 0}
                                                   : withLength(second.position - first.position, 1))
        , closingSpeed(std::max(0.0, dot(first.velocity - second.velocity, normal)))
        , mass(first.figures.mass + second.figures.mass)
        , firstShare(second.figures.mass / mass)
    {
        if (first.isBase != second.isBase)
            firstShare = first.isBase ? 0 : 1;
    }

    Vec2 normal;
    double closingSpeed;
    double mass;
    double firstShare; ///< The lighter ship gives way more, and a base not at all.
};

void collide(World& world, ShipPair pair)
{
    constexpr double easingRate = 6;           // Of the overlap, 1/s.
    constexpr double damagePerImpulse = 0.005; // For each second of grinding.
    constexpr double alliedShare = 0.5;

    Ship& first = world[pair.first];
    Ship& second = world[pair.second];
    const Impact impact(first, second);
    const double overlap = first.radius + second.radius - distance(first.position, second.position);
    const Vec2 push = impact.normal * (overlap * easingRate * stepSeconds);
    first.position -= push * impact.firstShare;
    second.position += push * (1 - impact.firstShare);

    const double reducedMass = first.figures.mass * second.figures.mass / impact.mass;
    const double damage = damagePerImpulse * reducedMass * impact.closingSpeed * stepSeconds *
                          (first.side == second.side ? alliedShare : 1);
    damageHull(world, pair.first, damage);
    damageHull(world, pair.second, damage);
}

bool winsContest(World& world, Contestant rammer, Contestant rammed)
{
    const auto roll = [&](Contestant contestant, double ManualHull::*bonus) {
        const auto& manual = world[contestant.ship].spec->manual;
        const double modifier = manual ? std::max(0.0, (*manual).*bonus) : 0;
        return std::floor((modifier + contestant.skill) * world.random.next());
    };
    const double attack = roll(rammer, &ManualHull::attackBonus);
    return attack >= roll(rammed, &ManualHull::evasiveBonus);
}

} // namespace

void resolveCollisions(World& world)
{
    for (const ShipPair pair : world.proximity.closePairs()) {
        const Ship& first = world[pair.first];
        const Ship& second = world[pair.second];
        // Bases come last, so a base is first only beside another.
        if (overlap(first, second) && first.isAlive() && second.isAlive() && !first.isBase)
            collide(world, pair);
    }
}

double ramDistance(const ShipSpec& rammer, ManualUnits units, Random& random)
{
    const bool isLong = rammer.manual && rammer.manual->hasLongRam;
    return units.unitLength * (isLong ? random.between(100, 150) : random.between(20, 30));
}

void ram(World& world, Contestant rammer, Contestant rammed)
{
    constexpr double joltTicks = 4;
    constexpr double momentumPerDamage = 10;

    Ship& first = world[rammer.ship];
    Ship& second = world[rammed.ship];
    const ManualUnits units = world.settings.units;
    const Impact impact(first, second);
    const bool isInelastic = winsContest(world, rammer, rammed);
    const Vec2 change = impact.normal * (impact.closingSpeed * (isInelastic ? 1 : 2));
    first.velocity -= change * impact.firstShare;
    second.velocity += change * (1 - impact.firstShare);
    first.joltSeconds = second.joltSeconds = joltTicks * units.tickSeconds;
    second.isLamed = true;
    if (!isInelastic)
        return;
    const double power = impact.mass * impact.closingSpeed / units.speedScale() / momentumPerDamage;
    hitShip(world, rammed.ship,
            {.damage = power, .strength = power, .from = first.position, .attacker = rammer.ship});
    hitShip(world, rammer.ship,
            {.damage = power, .strength = power, .from = second.position, .attacker = rammed.ship});
}

void settleJolt(Ship& ship)
{
    ship.joltSeconds = std::max(0.0, ship.joltSeconds - stepSeconds);
    if (ship.joltSeconds > 0)
        return;
    ship.isLamed = false;
    ship.velocity = atMost(ship.velocity, ship.topSpeed);
}

} // namespace echelon
