package com.mymod.formation;

public class SlotData implements java.io.Serializable {
    public String shipId, shipClass;
    public int tightness = 1;
    public boolean isAdmiral;
}
