#pragma once

#include "core/world/best_arc.h"
#include "core/world/line_of_fire.h"
#include "core/world/ship.h"

#include <span>

// What gunnery reads of a unit's weapons, worked out once for a whole battle.
namespace echelon {

enum class WeaponRole : std::uint8_t { None, Gun, Missile, PointDefence };

WeaponRole roleOf(const Weapon& weapon);

/// The damage per second over a minute of firing, so that a rack of one torpedo is no endless stream.
double sustainedDamage(const Weapon& weapon, HullSize carriedBy);

/// One weapon. It fires bursts of rounds, and a steady beam counts as a stream of small rounds.
struct MountedWeapon {
    /// A weapon with no figures of its own has no place either, and reaches from the hull's edge.
    MountedWeapon(const Weapon& weapon, HullSize carriedBy, double hullRadius);

    Vec2 place;
    FiringArc arc;
    double range = 0;
    double escortRangeGain = 0; ///< su for an Escort Package of strength 1.
    WeaponFire fire;
    double weight = 0; ///< Its sustained damage per second, by which guns are counted.
    double secondsPerRound = 0;
    double damagePerRound = 0;
    double hitStrength = 0;       ///< What counts against armour.
    ProjectileFigures projectile; ///< With the usual figures in place of those that are not known.
    int roundsPerBurst = 1;
    std::optional<int> magazine;
    WeaponRole role;
    bool isFinisher = false; ///< A scarce, heavy missile, kept until a shield is about to fail.

    bool hasAmmo(const WeaponState& state) const { return !magazine || state.ammo > 0; }
    /// Missiles fly beyond their listed range.
    double reach(double escortStrength) const
    {
        constexpr double missileOverrun = 1.2;
        return role == WeaponRole::Missile ? missileOverrun * range
                                           : range + escortRangeGain * escortStrength;
    }
};

struct Armament {
    explicit Armament(const ShipSpec& ship);
    /// Of one fighter.
    explicit Armament(const FighterWing& wing);

    std::vector<MountedWeapon> mounts; ///< A ship's are parallel to its spec's weapons.
    // Distances are in su from the unit's centre.
    double reach = 0;
    double defenceReach = 0;
    double blockedReach = 0; ///< Of the weapons that friends block.
    double missileRange = 0; ///< At which most of its missiles reach.
    BestArc best;
    double gunDamagePerSecond = 0;
    CombatRole role = CombatRole::Flanker;

    std::vector<WeaponState> loadedWeapons() const;
    bool hasRole(WeaponRole wanted) const;
    bool hasMissilesLeft(std::span<const WeaponState> weapons) const;
};

/// The listed ranges of the weapons that can still fire, in su from the hull. 0 if there is no such weapon.
struct WeaponRanges {
    double shortest = 0;
    double salvo = 0; ///< The shortest but for point defence.
    double longest = 0;
};

WeaponRanges rangesOf(const Armament& armament, std::span<const WeaponState> weapons, double hullRadius);

/// All its guns and missiles need ammunition that does not come back, and a tenth or less is left.
bool isLowOnAmmo(const Armament& armament, std::span<const WeaponState> weapons);

} // namespace echelon
