#pragma once

#include "core/base/enum_keys.h"
#include "core/model/file_values.h"
#include "core/model/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

namespace echelon {

enum class WeaponType : std::uint8_t {
    Ballistic,
    Energy,
    Missile,
    Hybrid,
    Synergy,
    Composite,
    Universal,
    BuiltIn,
    Decorative,
    System,
    LaunchBay,
    StationModule,
};

constexpr auto enumKeys(WeaponType /*tag*/)
{
    return keyList("BALLISTIC", "ENERGY", "MISSILE", "HYBRID", "SYNERGY", "COMPOSITE", "UNIVERSAL",
                   "BUILT_IN", "DECORATIVE", "SYSTEM", "LAUNCH_BAY", "STATION_MODULE");
}

enum class WeaponSize : std::uint8_t { Small, Medium, Large };

constexpr auto enumKeys(WeaponSize /*tag*/)
{
    return keyList("SMALL", "MEDIUM", "LARGE");
}

enum class DamageType : std::uint8_t { Kinetic, HighExplosive, Fragmentation, Energy };

constexpr auto enumKeys(DamageType /*tag*/)
{
    return keyList("KINETIC", "HIGH_EXPLOSIVE", "FRAGMENTATION", "ENERGY");
}

constexpr Limits weaponRangeLimits{0, 1'000'000};
constexpr Limits reloadLimits{0.05, 3600};
constexpr int maxAmmo = 1'000'000;
constexpr int maxWarheads = 100;

/// How a missile or a fused shell flies. A figure of 0 is not known, and the usual one is flown.
struct ProjectileFigures {
    double speed = 0;         ///< su/s
    double hitpoints = 0;     ///< What point defence must do to a missile.
    double burstRange = 0;    ///< su from its target at which it splits or explodes.
    int warheads = 0;         ///< That it splits into, as a Sabot does.
    double warheadDamage = 0; ///< Of each. They strike in place of the shot's own damage.

    bool operator==(const ProjectileFigures&) const = default;
};

/// What a weapon does while it fires.
struct WeaponFire {
    DamageType damageType = DamageType::Energy;
    double damagePerSecond = 0; ///< Over a whole cycle, while it has ammunition.
    double damagePerShot = 0;   ///< What one round of ammunition does. For a beam: a burst, or 0 if steady.
    double fluxPerSecond = 0;
    double ammoPerSecond = 0; ///< Regained.
    bool isBeam = false;
    bool isGuided = false; ///< It reaches every bearing, whatever its arc.
    bool isBlockedByFriends = true;
    std::optional<ProjectileFigures> projectile;

    bool operator==(const WeaponFire&) const = default;
};

struct Weapon {
    WeaponType type = WeaponType::Ballistic;
    double range = 700;      ///< su from its place, with every standing effect.
    std::optional<int> ammo; ///< None: it never runs out.
    bool pointDefence = false;
    std::optional<double> reload; ///< s from one shot or burst to the next. None: usual for its kind.
    std::string id;               ///< The game's.
    std::string name;
    std::string slot;
    WeaponSize size = WeaponSize::Small;
    Vec2 place;                     ///< su from the ship's position, with +x forward and +y to port.
    double angle = 0;               ///< Degrees anticlockwise from the bow to the middle of its arc.
    double arc = 360;               ///< Degrees in all.
    std::optional<WeaponFire> fire; ///< None: see fireOf().
    /// The range that a percentage gained in battle is taken of. None: `range`.
    std::optional<double> bonusBase;
    UnknownKeys unknownKeys;

    bool operator==(const Weapon&) const = default;

    /// False for decorations, launch bays and the like.
    bool canFire() const { return range > 0 && type < WeaponType::Decorative; }
    /// The kind that a SUPPORT escort holds back, and runs dry of.
    bool isStrikeMissile() const { return type == WeaponType::Missile && !pointDefence; }
};

enum class FighterRole : std::uint8_t { Fighter, Interceptor, Bomber, Support };

constexpr auto enumKeys(FighterRole /*tag*/)
{
    return keyList("FIGHTER", "INTERCEPTOR", "BOMBER", "SUPPORT");
}

/// A fighter wing as the game's data has it. The figures are those of one craft.
struct FighterCraft {
    std::string id; ///< The game's, of the wing.
    std::string name;
    FighterRole role = FighterRole::Fighter;
    double range = 4000;      ///< su from the carrier.
    double refitSeconds = 10; ///< To replace one.
    double maxSpeed = 200;    ///< su/s
    double acceleration = 250;
    double hitpoints = 425;
    double armour = 0;
    std::vector<Weapon> weapons;
    UnknownKeys unknownKeys;

    bool operator==(const FighterCraft&) const = default;
};

struct FighterWing {
    int count = 3;
    double quickness = 50; ///< The Battle Manual's figure, which sets speed and acceleration.
    int missiles = 2;      ///< For each fighter.
    bool hasGuns = true;
    std::optional<FighterCraft> craft; ///< If set, it takes the place of the three figures above.
    UnknownKeys unknownKeys;

    bool operator==(const FighterWing&) const = default;
};

} // namespace echelon
