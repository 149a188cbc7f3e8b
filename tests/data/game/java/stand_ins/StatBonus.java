package com.fs.starfarer.api.combat;

public class StatBonus {
    private final float percent, flat;

    public StatBonus(float percent, float flat) {
        this.percent = percent;
        this.flat = flat;
    }

    public float computeEffective(float base) { return base * (1 + percent / 100) + flat; }
}
