#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/crew.h"

namespace echelon {

/// All the game's bonuses to one kind of figure, pooled.
struct LiveBonus {
    double offset = 0;
    double scale = 1;

    double of(double base) const { return base * scale + offset; }
};

struct LiveStats {
    double dp = 0;
    double fluxCapacity = 0;
    double fluxDissipation = 0;
    double shieldDamage = 1; ///< A multiplier.
    double boostSpeed = 0;
    double boostFluxLevel = 0; ///< The zero-flux boost holds up to this share of the flux capacity.
    double rangeThreshold = 0; ///< su. 0: there is none.
    double rangePastThreshold = 1;
    LiveBonus ballisticRange, energyRange, missileRange, beamRange;
    LiveBonus ballisticAmmo, energyAmmo, missileAmmo;
    LiveBonus hitpoints, armour, shieldArc;
};

/// What only the running game knows of a ship: the effects of other mods are counted in.
struct LiveFigures {
    HullSize size = HullSize::Frigate;
    HullFigures figures;            ///< The game's scripts cannot see the mass.
    std::optional<LiveStats> stats; ///< The first bridge did not report them.
};

/// As outfitShip(), and corrected wherever the running game says otherwise. The catalog may lack the hull.
ShipSpec outfitLiveShip(const Catalog& catalog, std::string_view hullId, const Fitting& fitting,
                        const Crew& crew, const LiveFigures& live);

} // namespace echelon
