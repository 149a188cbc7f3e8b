package com.fs.starfarer.api.fleet;

import com.fs.starfarer.api.characters.PersonAPI;
import com.fs.starfarer.api.combat.*;

public interface FleetMemberAPI {
    String getId();
    String getShipName();
    String getHullId();
    boolean isFlagship();
    boolean isMothballed();
    float getDeploymentPointsCost();
    PersonAPI getCaptain();
    RepairTrackerAPI getRepairTracker();
    ShipHullSpecAPI getHullSpec();
    ShipVariantAPI getVariant();
    MutableShipStatsAPI getStats();
}
