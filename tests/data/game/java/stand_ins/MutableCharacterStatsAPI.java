package com.fs.starfarer.api.characters;

public interface MutableCharacterStatsAPI {
    float getSkillLevel(String id);
}
