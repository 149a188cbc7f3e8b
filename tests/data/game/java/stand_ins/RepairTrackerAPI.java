package com.fs.starfarer.api.fleet;

public interface RepairTrackerAPI {
    float getCR();
}
