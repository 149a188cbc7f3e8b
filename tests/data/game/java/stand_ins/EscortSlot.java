package com.mymod.formation;

public class EscortSlot {
    public String shipId, shipClass;
    public EscortRole role = EscortRole.GUARD;
}
