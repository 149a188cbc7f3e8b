#pragma once

#include "core/model/geometry.h"
#include "core/model/ship_spec.h"

namespace echelon {

constexpr int stepsPerSecond = 60;
constexpr double stepSeconds = 1.0 / stepsPerSecond;

inline int stepsIn(double seconds)
{
    return static_cast<int>(std::lround(seconds * stepsPerSecond));
}

constexpr double secondsAt(int step)
{
    return static_cast<double>(step) / stepsPerSecond;
}

using ShipIndex = int;
constexpr ShipIndex noShip = -1;

/// A ship or a squadron. The ships come first, so a ShipIndex is a UnitIndex.
using UnitIndex = int;
constexpr UnitIndex noUnit = noShip;

enum class Side : std::uint8_t { Friendly, Hostile };
enum class Presence : std::uint8_t { NotDeployed, Alive, Wreck };

/// The enemies in range of a ship.
enum class Threat : std::uint8_t { None, Any, Significant };

constexpr auto enumKeys(Threat /*tag*/)
{
    return keyList("none", "any", "significant");
}

struct WeaponState {
    int ammo = 0;        ///< Means nothing for a weapon that never runs out.
    double cooldown = 0; ///< s
    double regained = 0; ///< Of the next round.
};

/// Who shoots at whom.
struct FireRecord {
    int lastHitStep = -1'000'000; ///< Long before the start.
    UnitIndex attacker = noUnit;  ///< Who hit it last. A missile does not tell.
    UnitIndex firingAt = noUnit;  ///< The best of its targets that a weapon reaches.
};

/// Armour is worn away on each of this many sides of a hull, the first at the bow and the next to port.
constexpr int armourSides = 8;

struct Armament;

/// A ship in battle. What every step reads of other ships comes first, in one cache line.
struct Ship {
    Ship(const ShipSpec& shipSpec, Side ownSide, ManualUnits units = {});

    Vec2 position;
    Vec2 velocity;
    Vec2 heading{0, 1}; ///< The unit vector at `facing`, kept in step by face().
    double radius;
    Side side;
    Presence presence = Presence::Alive;
    Threat threat = Threat::None;
    bool fightersAttacking = false;
    ShipIndex target = noShip;

    double facing = 90;
    double spin = 0;            ///< °/s
    HullFigures figures;        ///< What it flies by at this moment.
    double topSpeed;            ///< As it stands, with the zero-flux boost.
    double flux = 0;            ///< 0 to 1, hard flux included.
    double hardFlux = 0;        ///< 0 to 1
    double zeroFluxSeconds = 0; ///< How long it has met its rule for the boost.
    double shieldRadius;        ///< Within which gunfire strikes it.
    double escortStrength = 0;  ///< Of its Escort Package, 0 to 2.
    double hullRadius;          ///< No part of its outline is farther from its position.
    const ShipSpec* spec;
    const Armament* armament = nullptr; ///< Set only in a battle.
    std::vector<WeaponState> weapons;   ///< Parallel to the spec's.

    double hull = 1;            ///< 0 to 1
    double overloadSeconds = 0; ///< Left without shield or weapons.
    double joltSeconds = 0;     ///< Until the speed from a ram is cut down.
    std::array<double, armourSides> armour{};
    Vec2 shieldHeading; ///< The unit vector to the middle of an omni shield.
    FireRecord fire;
    bool isShieldUp = false;
    bool isShieldResting = false; ///< Its pilot takes hits on the armour, rather than overload.
    bool isLamed = false;         ///< It has been rammed, and cannot steer until the jolt is over.
    bool isAdrift = false;        ///< Disabled, or without engines.
    bool isBase = false;

    bool hasOutline() const { return spec->outline.size() >= 3; }
    bool isAlive() const { return presence == Presence::Alive; }
    bool isDeployed() const { return presence != Presence::NotDeployed; }
    bool isLivingFriend() const { return isAlive() && side == Side::Friendly; }
    bool isOverloaded() const { return overloadSeconds > 0; }
    bool isCalm() const { return threat == Threat::None; }
    bool hasAmmo(std::size_t weapon) const { return !spec->weapons[weapon].ammo || weapons[weapon].ammo > 0; }

    Vec2 pointAt(Offset offset) const { return position + fromOffset(offset, heading); }

    void face(double degrees)
    {
        facing = degrees;
        heading = unitAt(degrees);
    }
};

inline double fluxCapacityOf(const Ship& ship)
{
    return std::max(1.0, ship.spec->defences.fluxCapacity);
}

inline bool overlap(const Ship& a, const Ship& b)
{
    return lengthSquared(b.position - a.position) < squared(a.radius + b.radius);
}

} // namespace echelon
