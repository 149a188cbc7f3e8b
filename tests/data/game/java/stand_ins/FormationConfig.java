package com.mymod.formation;

import com.fs.starfarer.api.Global;
import java.util.List;
import java.util.stream.Stream;

public class FormationConfig implements java.io.Serializable {
    private final List<WingFormation> wings = Stream.generate(WingFormation::new).limit(9).toList();
    private int activeWing;
    private static final String KEY = "deep_formations_config";

    public static FormationConfig getOrCreate() {
        return (FormationConfig) Global.getSector().getPersistentData().computeIfAbsent(KEY, key -> new FormationConfig());
    }

    public void save() { Global.getSector().getPersistentData().put(KEY, this); }
    public WingFormation getWing(int wing) { return wings.get(wing); }
    public int getActiveWing() { return activeWing; }
    public void setActiveWing(int wing) { activeWing = wing; }
}
