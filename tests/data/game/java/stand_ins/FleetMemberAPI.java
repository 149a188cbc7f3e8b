package com.fs.starfarer.api.fleet;

import com.fs.starfarer.api.combat.*;

public interface FleetMemberAPI {
    String getId();
    String getShipName();
    String getHullId();
    boolean isFlagship();
    ShipHullSpecAPI getHullSpec();
    ShipVariantAPI getVariant();
    MutableShipStatsAPI getStats();
}
