package com.mymod.formation;

import com.fs.starfarer.api.Global;
import java.util.*;

public class EscortConfig implements java.io.Serializable {
    public List<EscortGroup> groups = new ArrayList<>();
    private static final String KEY = "deep_formations_escort_config";

    public static EscortConfig getOrCreate() {
        return (EscortConfig) Global.getSector().getPersistentData().computeIfAbsent(KEY, key -> new EscortConfig());
    }

    public void save() { Global.getSector().getPersistentData().put(KEY, this); }

    public EscortGroup getOrCreateGroup(String principalId) {
        for (EscortGroup group : groups) {
            if (group.principalId.equals(principalId)) return group;
        }
        EscortGroup group = new EscortGroup();
        group.principalId = principalId;
        groups.add(group);
        return group;
    }
}
