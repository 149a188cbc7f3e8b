package com.mymod.formation;

public enum EscortRole { GUARD, SUPPORT, BRAWLER, VANILLA_ESCORT }
