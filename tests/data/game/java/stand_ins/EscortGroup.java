package com.mymod.formation;

import java.util.List;
import java.util.stream.Stream;

public class EscortGroup implements java.io.Serializable {
    public String principalId;
    public List<EscortSlot> slots = Stream.generate(EscortSlot::new).limit(6).toList();
}
