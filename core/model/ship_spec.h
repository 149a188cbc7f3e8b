#pragma once

#include "core/base/enum_keys.h"
#include "core/model/mobility.h"

#include <cstdint>
#include <string>
#include <vector>

namespace echelon {

using ShipId = std::string;

enum class HullSize : std::uint8_t { Frigate, Destroyer, Cruiser, Capital };

constexpr auto enumKeys(HullSize /*tag*/)
{
    return keyList("FRIGATE", "DESTROYER", "CRUISER", "CAPITAL_SHIP");
}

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

constexpr Limits weaponRangeLimits{0, 1'000'000};
constexpr Limits reloadLimits{0.05, 3600};
constexpr Limits quicknessLimits{1, 10'000};
constexpr int maxAmmo = 1'000'000;
constexpr int maxWeaponsPerShip = 500;
constexpr int maxFighterWingsPerShip = 50;
constexpr int maxFightersPerWing = 100;

struct Weapon {
    WeaponType type = WeaponType::Ballistic;
    double range = 700;
    std::optional<int> ammo; ///< None: it never runs out.
    bool pointDefence = false;
    std::optional<double> reload; ///< s. None: the usual time for its kind.
    UnknownKeys unknownKeys;

    bool operator==(const Weapon&) const = default;

    /// The kind that a SUPPORT escort holds back, and runs dry of.
    bool isStrikeMissile() const { return type == WeaponType::Missile && !pointDefence; }
};

struct FighterWing {
    int count = 3;
    double quickness = 50; ///< The Battle Manual's figure, which sets speed and acceleration.
    int missiles = 2;      ///< For each fighter.
    bool hasGuns = true;
    UnknownKeys unknownKeys;

    bool operator==(const FighterWing&) const = default;
};

struct HullFigures {
    double collisionRadius = 0;  ///< su
    double maxSpeed = 0;         ///< su/s
    double acceleration = 0;     ///< su/s²
    double deceleration = 0;     ///< su/s²
    double maxTurnRate = 0;      ///< °/s
    double turnAcceleration = 0; ///< °/s²
    double mass = 0;

    bool operator==(const HullFigures&) const = default;
};

enum class Figure : std::uint8_t {
    CollisionRadius,
    MaxSpeed,
    Acceleration,
    Deceleration,
    MaxTurnRate,
    TurnAcceleration,
    Mass,
};

constexpr auto enumKeys(Figure /*tag*/)
{
    return keyList("collisionRadius", "maxSpeed", "acceleration", "deceleration", "maxTurnRate",
                   "turnAcceleration", "mass");
}

struct FigureField {
    double HullFigures::*member;
    Limits limits;
};

/// Lets files and forms treat every figure alike. The limits leave room for modded hulls and stations.
constexpr EnumTable<Figure, FigureField> figureFields{
    {&HullFigures::collisionRadius, {1, 10'000}}, {&HullFigures::maxSpeed, {0, 10'000}},
    {&HullFigures::acceleration, {0, 100'000}},   {&HullFigures::deceleration, {0, 100'000}},
    {&HullFigures::maxTurnRate, {0, 10'000}},     {&HullFigures::turnAcceleration, {0, 100'000}},
    {&HullFigures::mass, {1, 100'000'000}},
};

/// The medians of the game's own hulls, for figures that a file leaves out.
HullFigures medianFigures(HullSize size);

struct ShipSpec {
    ShipId id;
    std::string name;
    std::string hull;
    HullSize size = HullSize::Frigate;
    bool flagship = false;
    bool standIn = false; ///< The catalog lacked its hull, so its size and figures are guesses.
    bool lost = false;    ///< It was missing from the last import, and is kept for the slots that name it.
    HullFigures figures = medianFigures(size);
    std::vector<Weapon> weapons;
    std::vector<FighterWing> fighterWings;
    /// If set, it takes the place of the figures for speed, acceleration and mass.
    std::optional<ManualHull> manual;
    UnknownKeys unknownKeys;

    bool operator==(const ShipSpec&) const = default;

    bool isCarrier() const { return !fighterWings.empty(); }
    bool hasStrikeMissiles() const;
    /// The name, or the id of a ship that has none.
    const std::string& label() const { return name.empty() ? id : name; }
};

/// The figures that the ship flies by, which for a hull in the Battle Manual's terms depend on the units.
HullFigures flownFigures(const ShipSpec& ship, ManualUnits units);

} // namespace echelon
