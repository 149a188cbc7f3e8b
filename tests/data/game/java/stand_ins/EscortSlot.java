package com.mymod.formation;

public class EscortSlot implements java.io.Serializable {
    public String shipId, shipClass;
    public EscortRole role = EscortRole.GUARD;
}
