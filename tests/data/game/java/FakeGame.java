import com.fs.starfarer.api.*;
import com.fs.starfarer.api.campaign.*;
import com.fs.starfarer.api.characters.PersonAPI;
import com.fs.starfarer.api.combat.*;
import com.fs.starfarer.api.fleet.FleetMemberAPI;
import com.mymod.formation.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import org.codehaus.janino.JavaSourceClassLoader;
import org.json.JSONObject;

/**
 * Compiles the bridge in a game folder with Janino, as the game does, and plays one campaign with it.
 * Usage: FakeGame FOLDER PLAYER SHIP... It answers each line of its input with one line.
 */
public class FakeGame implements SettingsAPI, SectorAPI {
    private final Path root;
    private final String player;
    private final List<FleetMemberAPI> fleet = new ArrayList<>();
    private final Map<String, Object> data = new TreeMap<>();
    private final List<EveryFrameScript> scripts = new ArrayList<>();

    private FakeGame(String[] arguments) {
        root = Path.of(arguments[0]);
        player = arguments[1];
        for (int index = 2; index < arguments.length; index++) fleet.add(new Member(arguments[index], index == 2));
    }

    public static void main(String[] arguments) throws Exception {
        FakeGame game = new FakeGame(arguments);
        Global.settings = game;
        Global.sector = game;
        Path mod = game.root.resolve("mods/echelon_bridge");
        String plugin = new JSONObject(Files.readString(mod.resolve("mod_info.json"))).getString("modPlugin");
        ClassLoader janino = new JavaSourceClassLoader(FakeGame.class.getClassLoader(), new File[] {mod.toFile()}, "UTF-8");
        ((BaseModPlugin) janino.loadClass(plugin).getConstructor().newInstance()).onGameLoad(false);

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) System.out.println(game.obey(line));
    }

    private String obey(String command) {
        switch (command) {
            case "play" -> {
                for (int frame = 0; frame < 90; frame++) {
                    for (EveryFrameScript script : scripts) {
                        if (script.runWhilePaused() && !script.isDone()) script.advance(1 / 60f);
                    }
                }
            }
            case "edit" -> FormationConfig.getOrCreate().getWing(8).getSlot(6, 5).shipClass = "CRUISER";
            case "classes" -> {
                return data.values().stream().map(value -> value.getClass().getSimpleName()).toList().toString();
            }
            default -> throw new IllegalArgumentException(command);
        }
        return data.isEmpty() ? "untouched" : describe();
    }

    private static String describe() {
        FormationConfig config = FormationConfig.getOrCreate();
        StringBuilder text = new StringBuilder("active " + config.getActiveWing());
        for (int index = 0; index < 441; index++) {
            SlotData slot = config.getWing(index / 49).getSlot(index / 7 % 7, index % 7);
            text.append(";" + slot.shipId + " " + slot.shipClass + " " + slot.tightness + " " + slot.isAdmiral);
        }
        for (EscortGroup group : EscortConfig.getOrCreate().groups) {
            text.append(";group " + group.principalId);
            for (EscortSlot slot : group.slots) text.append(";" + slot.shipId + " " + slot.shipClass + " " + slot.role);
        }
        return text.toString();
    }

    private Path common(String name) { return root.resolve("saves/common/" + name + ".data"); }

    // ASCII alone, which is all that the bridge may count on.
    public boolean fileExistsInCommon(String name) { return Files.exists(common(name)); }
    public String readTextFileFromCommon(String name) throws IOException {
        return Files.readString(common(name), StandardCharsets.US_ASCII);
    }
    public void writeTextFileToCommon(String name, String text) throws IOException {
        Files.writeString(common(name), text, StandardCharsets.US_ASCII);
    }

    public Map<String, Object> getPersistentData() { return data; }
    public void addTransientScript(EveryFrameScript script) { scripts.add(script); }
    public CampaignFleetAPI getPlayerFleet() { return () -> () -> new ArrayList<>(fleet); }
    public PersonAPI getPlayerPerson() { return () -> player; }
    public CampaignUIAPI getCampaignUI() { return System.err::println; }

    private record Member(String id, boolean isFlagship)
        implements FleetMemberAPI, ShipHullSpecAPI, ShipVariantAPI, MutableShipStatsAPI {
        public String getId() { return id; }
        public String getShipName() { return "\u00c6gir \"" + id + "\""; }
        public String getHullId() { return "skiff_default_D"; }
        public ShipHullSpecAPI getHullSpec() { return this; }
        public ShipVariantAPI getVariant() { return this; }
        public MutableShipStatsAPI getStats() { return this; }
        public ShipAPI.HullSize getHullSize() { return ShipAPI.HullSize.DESTROYER; }
        public float getCollisionRadius() { return 111; }
        public Collection<String> getFittedWeaponSlots() { return List.of("S1"); }
        public String getWeaponId(String slot) { return "dart"; }
        public List<String> getFittedWings() { return List.of("gnat_wing"); }
        public MutableStat getMaxSpeed() { return new MutableStat(123.4f); }
        public MutableStat getAcceleration() { return new MutableStat(55); }
        public MutableStat getDeceleration() { return new MutableStat(44); }
        public MutableStat getMaxTurnRate() { return new MutableStat(33); }
        public MutableStat getTurnAcceleration() { return new MutableStat(22); }
    }
}
