package com.fs.starfarer.api;

import com.fs.starfarer.api.campaign.SectorAPI;

public class Global {
    public static SettingsAPI settings;
    public static SectorAPI sector;

    public static SettingsAPI getSettings() { return settings; }
    public static SectorAPI getSector() { return sector; }
}
