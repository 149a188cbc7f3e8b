#pragma once

#include "core/world/best_arc.h"
#include "core/world/line_of_fire.h"

#include <span>

namespace echelon {

/// One weapon, as cover counts it.
struct Mount {
    const Weapon* weapon = nullptr;
    FiringArc arc;
    double range = 0;  ///< su from its place, with any Escort Package.
    double damage = 0; ///< Sustained, per second.
    bool isGuided = false;
    bool isBlockedByFriends = true;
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
    Battery(const ShipSpec& ship, double escortPackageStrength);

    const ShipSpec& ship() const { return *m_ship; }
    CombatRole role() const { return m_role; }
    double escortPackageStrength() const { return m_escortPackageStrength; }

    /// All but point defence.
    std::span<const Mount> weapons() const { return m_weapons; }
    std::span<const Mount> pointDefence() const { return m_pointDefence; }

    const BestArc& bestArc() const { return m_bestArc; }
    /// su from its centre, of the longest weapon that bears on its best arc.
    double reach() const { return m_bands.empty() ? 0 : m_bands.back().reach; }
    /// With the best arc turned to the target. Null beyond its reach.
    const FireBand* bandAt(double distanceSquared) const;

    /// At a point given from the ship's centre, as it lies at rest.
    double pointDefenceAt(Vec2 point) const;

private:
    const ShipSpec* m_ship;
    double m_escortPackageStrength;
    CombatRole m_role;
    BestArc m_bestArc;
    std::vector<Mount> m_weapons;
    std::vector<Mount> m_pointDefence;
    std::vector<FireBand> m_bands; ///< By rising reach. Each includes the fire of those beyond it.
};

} // namespace echelon
