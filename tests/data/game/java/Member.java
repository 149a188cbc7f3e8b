import com.fs.starfarer.api.characters.*;
import com.fs.starfarer.api.combat.*;
import com.fs.starfarer.api.fleet.*;
import java.util.*;

/** A "skiff" with a hull mod from another mod, whose effects only the game knows. */
record Member(String id, boolean isFlagship)
    implements FleetMemberAPI, ShipHullSpecAPI, ShipVariantAPI, MutableShipStatsAPI {

    record Person(String getId, String getNameString, boolean isDefault) implements PersonAPI {
        public MutableCharacterStatsAPI getStats() { return skill -> skill.equals("point_defense") ? 2 : 0; }
    }

    static float readiness = 0.7f;
    private static final StatBonus NONE = new StatBonus(0, 0);

    public String getId() { return id; }
    public String getShipName() { return "\u00c6gir \"" + id + "\""; }
    public String getHullId() { return "skiff_default_D"; }
    public boolean isMothballed() { return id.equals("stored"); }
    public float getDeploymentPointsCost() { return 13; }
    public PersonAPI getCaptain() { return new Person("c", "Noor Vale", !isFlagship); }
    public RepairTrackerAPI getRepairTracker() { return () -> readiness; }
    public ShipHullSpecAPI getHullSpec() { return this; }
    public ShipVariantAPI getVariant() { return this; }
    public MutableShipStatsAPI getStats() { return this; }
    public ShipAPI.HullSize getHullSize() { return ShipAPI.HullSize.DESTROYER; }
    public float getCollisionRadius() { return 111; }

    public Collection<String> getFittedWeaponSlots() { return List.of("S1", "S2"); }
    public String getWeaponId(String slot) { return slot.equals("S1") ? "dart" : "flak"; }
    public List<String> getFittedWings() { return List.of("gnat_wing"); }
    public Collection<String> getHullMods() { return List.of("alien_sights"); }
    public LinkedHashSet<String> getSMods() { return new LinkedHashSet<>(getHullMods()); }
    public int getNumFluxVents() { return 3; }
    public int getNumFluxCapacitors() { return 4; }

    public MutableStat getMaxSpeed() { return new MutableStat(123.4f); }
    public MutableStat getAcceleration() { return new MutableStat(55); }
    public MutableStat getDeceleration() { return new MutableStat(44); }
    public MutableStat getMaxTurnRate() { return new MutableStat(33); }
    public MutableStat getTurnAcceleration() { return new MutableStat(22); }
    public MutableStat getFluxCapacity() { return new MutableStat(7777); }
    public MutableStat getFluxDissipation() { return new MutableStat(333); }
    public MutableStat getShieldDamageTakenMult() { return new MutableStat(1); }
    public MutableStat getZeroFluxSpeedBoost() { return new MutableStat(65); }
    public MutableStat getZeroFluxMinimumFluxLevel() { return new MutableStat(0); }
    public MutableStat getWeaponRangeThreshold() { return new MutableStat(0); }
    public MutableStat getWeaponRangeMultPastThreshold() { return new MutableStat(1); }
    public StatBonus getBallisticWeaponRangeBonus() { return new StatBonus(25, 30); }
    public StatBonus getEnergyWeaponRangeBonus() { return NONE; }
    public StatBonus getMissileWeaponRangeBonus() { return new StatBonus(10, 0); }
    public StatBonus getBeamWeaponRangeBonus() { return NONE; }
    public StatBonus getBallisticAmmoBonus() { return NONE; }
    public StatBonus getEnergyAmmoBonus() { return NONE; }
    public StatBonus getMissileAmmoBonus() { return new StatBonus(75, 0); }
    public StatBonus getHullBonus() { return NONE; }
    public StatBonus getArmorBonus() { return NONE; }
    public StatBonus getShieldArcBonus() { return NONE; }
}
