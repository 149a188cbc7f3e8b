#pragma once

#include "core/world/ship.h"

// Designs list only each weapon's type, range and ammunition. These figures stand in for the rest.
namespace echelon {

struct Endurance {
    double hitpoints = 0;
    double fluxCapacity = 0;
    double dissipation = 0; ///< flux/s
    double overloadSeconds = 0;
};

/// The medians of the game's hulls of each size.
constexpr EnumTable<HullSize, Endurance> enduranceOf{
    {1600, 2000, 150, 4},
    {4500, 3500, 225, 6},
    {8500, 10'000, 525, 8},
    {16'000, 15'500, 650, 10},
};

constexpr double fighterHitpoints = 425;
constexpr double fighterGunRange = 300;     ///< su
constexpr double fighterMissileRange = 800; ///< su

enum class WeaponRole : std::uint8_t { None, Gun, Missile, PointDefence };

WeaponRole roleOf(const Weapon& weapon);

/// How far it strikes. Missiles fly beyond their listed range.
double reachOf(const Weapon& weapon);

/// The listed ranges of the weapons that can still fire, in su. Each is 0 if there is no such weapon.
struct WeaponRanges {
    double shortest = 0;
    double salvo = 0; ///< The shortest but for point defence.
    double longest = 0;

    void add(double range, bool isPointDefence);
};

WeaponRanges rangesOf(const Ship& ship);

/// All its guns and missiles need ammunition, and a tenth or less is left.
bool isLowOnAmmo(const Ship& ship);

} // namespace echelon
