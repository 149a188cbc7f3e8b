package com.fs.starfarer.api.combat;

public interface ShipAPI {
    enum HullSize { FIGHTER, FRIGATE, DESTROYER, CRUISER, CAPITAL_SHIP }
}
