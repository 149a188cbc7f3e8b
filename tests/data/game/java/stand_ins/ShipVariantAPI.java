package com.fs.starfarer.api.combat;

import java.util.*;

public interface ShipVariantAPI {
    Collection<String> getFittedWeaponSlots();
    String getWeaponId(String slot);
    List<String> getFittedWings();
    Collection<String> getHullMods();
    LinkedHashSet<String> getSMods();
    int getNumFluxVents();
    int getNumFluxCapacitors();
}
