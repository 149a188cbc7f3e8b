package com.fs.starfarer.api.characters;

public interface PersonAPI {
    String getId();
    boolean isDefault();
    String getNameString();
    MutableCharacterStatsAPI getStats();
}
