#pragma once

#include "core/model/ship_spec.h"

#include <span>

namespace echelon {

/// The mean over a minute of firing, so that a rack of one torpedo does not count as an endless stream.
double sustainedDamage(const Weapon& weapon, HullSize carriedBy);

/// One weapon, as cover counts it.
struct Mount {
    const Weapon* weapon = nullptr;
    double range = 0;  ///< su from its place, with any Escort Package.
    double damage = 0; ///< Sustained, per second.
    bool isGuided = false;
    bool isBlockedByFriends = true;

    bool bearsOn(double degreesFromBow) const;
};

/// The fire that a ship delivers up to some distance from its centre.
struct FireBand {
    double reach = 0; ///< su
    double damage = 0;
    double blockable = 0; ///< The part of it that a friend in the line would stop.
};

/// What one ship can bring to bear. The spec must outlive it.
class Battery {
public:
    /// `gunRangeBonus` is the share that an Escort Package adds to the range of guns.
    explicit Battery(const ShipSpec& ship, double gunRangeBonus = 0);

    /// All but point defence.
    std::span<const Mount> weapons() const { return m_weapons; }
    std::span<const Mount> pointDefence() const { return m_pointDefence; }

    /// Degrees anticlockwise from the bow: the side that the ship turns to an enemy.
    double bestArc() const { return m_bestArc; }
    /// With the best arc turned to the target. The shortest reach comes first, and each includes those
    /// beyond.
    std::span<const FireBand> bands() const { return m_bands; }
    /// Null beyond every weapon's reach.
    const FireBand* bandAt(double distanceSquared) const;
    /// How far half of the guns' fire reaches, in su. For a ship without guns, half of its missiles'.
    double mainRange() const { return m_mainRange; }

    /// At a point given from the ship's centre, with its bow along +y.
    double pointDefenceAt(Vec2 point) const;

private:
    std::vector<Mount> m_weapons;
    std::vector<Mount> m_pointDefence;
    std::vector<FireBand> m_bands;
    double m_bestArc = 0;
    double m_mainRange = 0;
};

} // namespace echelon
