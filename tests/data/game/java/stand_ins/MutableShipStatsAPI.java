package com.fs.starfarer.api.combat;

public interface MutableShipStatsAPI {
    MutableStat getMaxSpeed();
    MutableStat getAcceleration();
    MutableStat getDeceleration();
    MutableStat getMaxTurnRate();
    MutableStat getTurnAcceleration();
    MutableStat getFluxCapacity();
    MutableStat getFluxDissipation();
    MutableStat getShieldDamageTakenMult();
    MutableStat getZeroFluxSpeedBoost();
    MutableStat getZeroFluxMinimumFluxLevel();
    MutableStat getWeaponRangeThreshold();
    MutableStat getWeaponRangeMultPastThreshold();
    StatBonus getBallisticWeaponRangeBonus();
    StatBonus getEnergyWeaponRangeBonus();
    StatBonus getMissileWeaponRangeBonus();
    StatBonus getBeamWeaponRangeBonus();
    StatBonus getBallisticAmmoBonus();
    StatBonus getEnergyAmmoBonus();
    StatBonus getMissileAmmoBonus();
    StatBonus getHullBonus();
    StatBonus getArmorBonus();
    StatBonus getShieldArcBonus();
}
