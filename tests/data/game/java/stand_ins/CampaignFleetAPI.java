package com.fs.starfarer.api.campaign;

public interface CampaignFleetAPI {
    FleetDataAPI getFleetData();
}
