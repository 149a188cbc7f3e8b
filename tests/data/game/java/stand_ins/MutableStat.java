package com.fs.starfarer.api.combat;

public class MutableStat {
    private final float value;

    public MutableStat(float value) { this.value = value; }
    public float getModifiedValue() { return value; }
}
