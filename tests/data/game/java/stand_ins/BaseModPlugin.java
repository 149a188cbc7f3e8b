package com.fs.starfarer.api;

public class BaseModPlugin {
    public void onGameLoad(boolean newGame) {}
}
