package com.fs.starfarer.api.campaign;

public interface CampaignUIAPI {
    void addMessage(String message);
}
