package com.fs.starfarer.api.campaign;

import com.fs.starfarer.api.EveryFrameScript;
import com.fs.starfarer.api.characters.PersonAPI;
import java.util.Map;

public interface SectorAPI {
    Map<String, Object> getPersistentData();
    void addTransientScript(EveryFrameScript script);
    CampaignFleetAPI getPlayerFleet();
    PersonAPI getPlayerPerson();
    CampaignUIAPI getCampaignUI();
}
