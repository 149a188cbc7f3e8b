package com.mymod.formation;

public class SlotData {
    public String shipId, shipClass;
    public int tightness = 1;
    public boolean isAdmiral;
}
