import com.fs.starfarer.api.*;
import com.fs.starfarer.api.campaign.*;
import com.fs.starfarer.api.characters.PersonAPI;
import com.fs.starfarer.api.fleet.FleetMemberAPI;
import com.mymod.formation.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import org.codehaus.janino.JavaSourceClassLoader;
import org.json.JSONObject;

/**
 * Compiles the bridge with Janino, as the game does, and plays campaigns with it.
 * Usage: FakeGame MOD_FOLDER. It answers each line of its input with one line.
 */
public class FakeGame implements SettingsAPI, SectorAPI {
    private final BaseModPlugin plugin;
    private final List<FleetMemberAPI> fleet = new ArrayList<>();
    private final List<EveryFrameScript> scripts = new ArrayList<>();
    private Map<String, Object> data = new TreeMap<>();
    private Path root;
    private String player, unwritable;
    private byte[] save;

    private FakeGame(Path mod) throws Exception {
        String name = new JSONObject(Files.readString(mod.resolve("mod_info.json"))).getString("modPlugin");
        ClassLoader janino = new JavaSourceClassLoader(FakeGame.class.getClassLoader(), new File[] {mod.toFile()}, "UTF-8");
        plugin = (BaseModPlugin) janino.loadClass(name).getConstructor().newInstance();
    }

    public static void main(String[] arguments) throws Exception {
        FakeGame game = new FakeGame(Path.of(arguments[0]));
        Global.settings = game;
        Global.sector = game;
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ", 2);
            System.out.println(game.obey(words[0], words.length > 1 ? words[1] : ""));
        }
    }

    @SuppressWarnings("unchecked")
    private String obey(String command, String rest) throws Exception {
        switch (command) {
            case "folder" -> root = Path.of(rest);
            case "start" -> start(rest.split(" "));
            case "play" -> {
                for (int frame = 0; frame < 90; frame++) {
                    for (EveryFrameScript script : scripts) {
                        if (script.runWhilePaused() && !script.isDone()) script.advance(1 / 60f);
                    }
                }
            }
            case "save" -> {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                new ObjectOutputStream(bytes).writeObject(data);
                save = bytes.toByteArray();
            }
            case "load" -> load((Map<String, Object>) new ObjectInputStream(new ByteArrayInputStream(save)).readObject());
            case "reload" -> load(data);
            case "edit" -> FormationConfig.getOrCreate().getWing(8).getSlot(6, 5).shipClass = "CRUISER";
            case "battle" -> {
                FormationConfig.getOrCreate().setActiveWing(4);
                SlotData slot = FormationConfig.getOrCreate().getWing(5).getSlot(5, 5);
                if (slot.shipId == null && slot.shipClass == null) slot.isAdmiral = true;
                EscortConfig.getOrCreate().getOrCreateGroup("sold");
            }
            case "recover" -> Member.readiness = 0.85f;
            case "forbid" -> unwritable = rest;
            case "classes" -> {
                return data.values().stream().map(value -> value.getClass().getSimpleName()).toList().toString();
            }
            default -> throw new IllegalArgumentException(command);
        }
        return data.isEmpty() ? "untouched" : describe();
    }

    /** A campaign without wings: the player's id, and then the ships'. */
    private void start(String[] ids) {
        player = ids[0];
        fleet.clear();
        for (int index = 1; index < ids.length; index++) fleet.add(new Member(ids[index], index == 1));
        Member.readiness = 0.7f;
        unwritable = null;
        load(new TreeMap<>());
    }

    private void load(Map<String, Object> saved) {
        data = saved;
        scripts.clear();
        plugin.onGameLoad(false);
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
        if (unwritable != null && name.contains(unwritable)) throw new IOException("No space left on device");
        Files.createDirectories(common(name).getParent());
        Files.writeString(common(name), text, StandardCharsets.US_ASCII);
    }

    public Map<String, Object> getPersistentData() { return data; }
    public void addTransientScript(EveryFrameScript script) { scripts.add(script); }
    public CampaignFleetAPI getPlayerFleet() { return () -> () -> new ArrayList<>(fleet); }
    public PersonAPI getPlayerPerson() { return new Member.Person(player, "Ida", false); }
    public CampaignUIAPI getCampaignUI() { return System.err::println; }
}
