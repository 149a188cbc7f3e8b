package data.scripts;

import com.fs.starfarer.api.BaseModPlugin;
import com.fs.starfarer.api.EveryFrameScript;
import com.fs.starfarer.api.Global;
import com.fs.starfarer.api.combat.MutableShipStatsAPI;
import com.fs.starfarer.api.fleet.FleetMemberAPI;
import com.mymod.formation.*;
import java.util.*;
import org.json.*;

/**
 * Applies the config that the Echelon editor writes, and reports the campaign back to it.
 * The game compiles this with Janino, which knows no generics, for-each or varargs.
 */
public class EchelonBridge extends BaseModPlugin implements EveryFrameScript {
    private static final String CONFIG_FILE = "echelon/config.json";
    private static final String STATUS_FILE = "echelon/status.json";
    // Its value is a plain String, so that no save needs this class in order to load.
    private static final String REVISION_KEY = "echelon_bridge_revision";
    private static final List CLASSES =
        Arrays.asList(new Object[] {"FRIGATE", "DESTROYER", "CRUISER", "CAPITAL_SHIP"});
    private static final int WINGS = 9, GRID = 7, ESCORTS = 6;

    private float secondsToWait;
    private String lastConfig = "", lastStatus = "", refusedRevision, refusal;
    private boolean hasComplained;

    @Override public void onGameLoad(boolean newGame) {
        try {
            Global.getSector().addTransientScript(new EchelonBridge());
        } catch (Throwable failure) {
            complain(failure);
        }
    }

    @Override public boolean isDone() { return false; }

    @Override public boolean runWhilePaused() { return true; }

    @Override public void advance(float seconds) {
        secondsToWait -= seconds;
        if (secondsToWait > 0) return;
        secondsToWait = 1;
        try {
            if (Global.getSector().getPlayerFleet() == null) return;
            receive();
            report();
        } catch (Throwable failure) {
            complain(failure);
        }
    }

    private void complain(Throwable failure) {
        if (!hasComplained) say("the link to the editor failed: " + failure);
        hasComplained = true;
    }

    private static void say(String message) {
        try {
            Global.getSector().getCampaignUI().addMessage("Echelon: " + message);
        } catch (Throwable noScreen) {
            // A message is not worth a crash.
        }
    }

    private static Map data() { return Global.getSector().getPersistentData(); }

    private static List members() { return Global.getSector().getPlayerFleet().getFleetData().getMembersListCopy(); }

    // From the editor

    private void receive() throws Exception {
        if (!Global.getSettings().fileExistsInCommon(CONFIG_FILE)) return;
        String text = Global.getSettings().readTextFileFromCommon(CONFIG_FILE);
        if (text.equals(lastConfig)) return;
        lastConfig = text;
        refusedRevision = null;
        refusal = null;
        String revision = null;
        try {
            JSONObject config = new JSONObject(text);
            revision = text(config, "revision");
            require(revision != null, "it has no revision");
            if (revision.equals(data().get(REVISION_KEY))) return;
            Set ships = checkWings(config);
            checkEscorts(config.getJSONArray("escortGroups"), ships);
            checkCampaign(text(config, "playerId"), ships);
            apply(config);
            data().put(REVISION_KEY, revision);
            say("your wings have arrived.");
        } catch (Throwable failure) {
            // A parser's message may quote the whole file.
            String cause = "" + failure.getMessage();
            refusedRevision = revision;
            refusal = cause.substring(0, Math.min(cause.length(), 200));
            say("the design was not applied: " + refusal);
        }
    }

    private static void require(boolean holds, String fault) {
        if (!holds) throw new IllegalArgumentException(fault);
    }

    /** Null if the key is absent. */
    private static String text(JSONObject object, String key) {
        Object value = object.opt(key);
        require(value == null || (value instanceof String && !"".equals(value)), key + " is not text");
        return (String) value;
    }

    private static int number(JSONObject object, String key, int least, int most) throws JSONException {
        int value = object.getInt(key);
        require(value >= least && value <= most && value == object.getDouble(key), key + " is out of range");
        return value;
    }

    private static JSONArray sized(JSONArray list, int length) {
        require(list.length() == length, "a list has " + list.length() + " entries instead of " + length);
        return list;
    }

    private static JSONObject cell(JSONObject config, int wing, int index) throws JSONException {
        JSONArray grid = sized(config.getJSONArray("wings"), WINGS).getJSONObject(wing).getJSONArray("grid");
        return sized(sized(grid, GRID).getJSONArray(index / GRID), GRID).getJSONObject(index % GRID);
    }

    /** Returns the ships that the wings name. */
    private static Set checkWings(JSONObject config) throws JSONException {
        number(config, "activeWing", 0, WINGS - 1);
        Set ships = new HashSet();
        for (int wing = 0; wing < WINGS; wing++) {
            Set inWing = new HashSet();
            int admirals = 0;
            for (int index = 0; index < GRID * GRID; index++) {
                JSONObject slot = cell(config, wing, index);
                String ship = text(slot, "shipId"), shipClass = text(slot, "shipClass");
                number(slot, "tightness", 1, 3);
                require(shipClass == null || (ship == null && CLASSES.contains(shipClass)), "a class is wrong");
                require(ship == null || inWing.add(ship), "a ship is twice in one wing");
                if (slot.getBoolean("isAdmiral")) require(ship != null && ++admirals == 1, "an admiral is wrong");
            }
            ships.addAll(inWing);
        }
        return ships;
    }

    /** Adds the groups' ships to `ships`. */
    private static void checkEscorts(JSONArray groups, Set ships) throws JSONException {
        for (int group = 0; group < groups.length(); group++) {
            String principal = text(groups.getJSONObject(group), "principalId");
            require(principal != null && ships.add(principal), "a principal is missing or has another post");
            JSONArray slots = sized(groups.getJSONObject(group).getJSONArray("slots"), ESCORTS);
            for (int index = 0; index < ESCORTS; index++) {
                JSONObject slot = slots.getJSONObject(index);
                String ship = text(slot, "shipId");
                require(!slot.has("shipClass"), "an escort slot holds a class, which would crash the game");
                require(ship == null || ships.add(ship), "an escort has another post");
                EscortRole.valueOf(slot.getString("role"));
            }
        }
    }

    /** Ship ids are short counters that recur in every campaign. */
    private static void checkCampaign(String playerId, Set ships) {
        if (playerId != null) {
            require(playerId.equals(Global.getSector().getPlayerPerson().getId()), "it is for another campaign");
            return;
        }
        for (Iterator each = members().iterator(); each.hasNext();) ships.remove(((FleetMemberAPI) each.next()).getId());
        require(ships.isEmpty(), "it names ships that are not in this campaign's fleet: " + ships);
    }

    private static void apply(JSONObject config) throws JSONException {
        FormationConfig formations = FormationConfig.getOrCreate();
        EscortConfig escorts = EscortConfig.getOrCreate();
        for (int wing = 0; wing < WINGS; wing++) {
            for (int index = 0; index < GRID * GRID; index++) {
                JSONObject sent = cell(config, wing, index);
                SlotData slot = formations.getWing(wing).getSlot(index / GRID, index % GRID);
                slot.shipId = text(sent, "shipId");
                slot.shipClass = text(sent, "shipClass");
                slot.tightness = sent.getInt("tightness");
                slot.isAdmiral = sent.getBoolean("isAdmiral");
            }
        }
        formations.setActiveWing(config.getInt("activeWing"));
        formations.save();

        escorts.groups.clear();
        JSONArray groups = config.getJSONArray("escortGroups");
        for (int group = 0; group < groups.length(); group++) {
            List slots = escorts.getOrCreateGroup(text(groups.getJSONObject(group), "principalId")).slots;
            for (int index = 0; index < ESCORTS; index++) {
                JSONObject sent = groups.getJSONObject(group).getJSONArray("slots").getJSONObject(index);
                EscortSlot slot = (EscortSlot) slots.get(index);
                slot.shipId = text(sent, "shipId");
                slot.shipClass = null;
                slot.role = EscortRole.valueOf(sent.getString("role"));
            }
        }
        escorts.save();
    }

    // To the editor. Putting a null leaves the key out.

    private void report() throws Exception {
        JSONObject config = new JSONObject();
        // getOrCreate() would add the mod's objects to a campaign that has none.
        if (data().containsKey("deep_formations_config")) describeWings(FormationConfig.getOrCreate(), config);
        if (data().containsKey("deep_formations_escort_config")) describeEscorts(EscortConfig.getOrCreate(), config);
        JSONArray fleet = new JSONArray();
        for (Iterator each = members().iterator(); each.hasNext();) fleet.put(describeShip((FleetMemberAPI) each.next()));

        String status = new JSONObject().put("playerId", Global.getSector().getPlayerPerson().getId())
            .put("applied", data().get(REVISION_KEY)).put("refused", refusedRevision).put("refusal", refusal)
            .put("config", config).put("fleet", fleet).toString();
        if (status.equals(lastStatus) && Global.getSettings().fileExistsInCommon(STATUS_FILE)) return;
        Global.getSettings().writeTextFileToCommon(STATUS_FILE, ascii(status));
        lastStatus = status;
    }

    private static void describeWings(FormationConfig formations, JSONObject config) throws JSONException {
        JSONArray wings = new JSONArray();
        for (int wing = 0; wing < WINGS; wing++) {
            JSONArray grid = new JSONArray();
            for (int index = 0; index < GRID * GRID; index++) {
                if (index % GRID == 0) grid.put(new JSONArray());
                SlotData slot = formations.getWing(wing).getSlot(index / GRID, index % GRID);
                grid.getJSONArray(index / GRID).put(new JSONObject().put("shipId", slot.shipId)
                    .put("shipClass", slot.shipClass).put("tightness", slot.tightness).put("isAdmiral", slot.isAdmiral));
            }
            wings.put(new JSONObject().put("grid", grid));
        }
        config.put("activeWing", formations.getActiveWing()).put("wings", wings);
    }

    private static void describeEscorts(EscortConfig escorts, JSONObject config) throws JSONException {
        JSONArray groups = new JSONArray();
        for (Iterator eachGroup = escorts.groups.iterator(); eachGroup.hasNext();) {
            EscortGroup group = (EscortGroup) eachGroup.next();
            JSONArray slots = new JSONArray();
            for (Iterator each = group.slots.iterator(); each.hasNext();) {
                EscortSlot slot = (EscortSlot) each.next();
                JSONObject described = new JSONObject().put("shipId", slot.shipId).put("shipClass", slot.shipClass);
                if (slot.role != null) described.put("role", slot.role.name());
                slots.put(described);
            }
            groups.put(new JSONObject().put("principalId", group.principalId).put("slots", slots));
        }
        config.put("escortGroups", groups);
    }

    private static JSONObject describeShip(FleetMemberAPI member) throws JSONException {
        JSONObject weapons = new JSONObject();
        for (Iterator each = member.getVariant().getFittedWeaponSlots().iterator(); each.hasNext();) {
            String slot = (String) each.next();
            weapons.put(slot, member.getVariant().getWeaponId(slot));
        }
        MutableShipStatsAPI stats = member.getStats();
        return new JSONObject().put("id", member.getId()).put("name", member.getShipName())
            .put("hull", member.getHullId()).put("flagship", member.isFlagship())
            .put("size", member.getHullSpec().getHullSize().name())
            .put("collisionRadius", rounded(member.getHullSpec().getCollisionRadius()))
            .put("maxSpeed", rounded(stats.getMaxSpeed().getModifiedValue()))
            .put("acceleration", rounded(stats.getAcceleration().getModifiedValue()))
            .put("deceleration", rounded(stats.getDeceleration().getModifiedValue()))
            .put("maxTurnRate", rounded(stats.getMaxTurnRate().getModifiedValue()))
            .put("turnAcceleration", rounded(stats.getTurnAcceleration().getModifiedValue()))
            .put("weapons", weapons)
            .put("wings", new JSONArray((Collection) member.getVariant().getFittedWings()));
    }

    /** Also turns what is not finite, which JSON cannot hold, into a number. */
    private static double rounded(float figure) { return Math.round(figure * 100.0) / 100.0; }

    /** The character set in which the game writes files is not known. */
    private static String ascii(String json) {
        StringBuffer escaped = new StringBuffer();
        for (int index = 0; index < json.length(); index++) {
            char letter = json.charAt(index);
            if (letter < 127) escaped.append(letter);
            else escaped.append('\\').append('u').append(Integer.toHexString(0x10000 + letter).substring(1));
        }
        return escaped.toString();
    }
}
