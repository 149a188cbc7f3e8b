package com.fs.starfarer.api.combat;

public interface MutableShipStatsAPI {
    MutableStat getMaxSpeed();
    MutableStat getAcceleration();
    MutableStat getDeceleration();
    MutableStat getMaxTurnRate();
    MutableStat getTurnAcceleration();
}
