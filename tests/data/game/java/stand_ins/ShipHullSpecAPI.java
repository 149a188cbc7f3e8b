package com.fs.starfarer.api.combat;

public interface ShipHullSpecAPI {
    ShipAPI.HullSize getHullSize();
    float getCollisionRadius();
}
