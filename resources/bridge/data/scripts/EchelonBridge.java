package data.scripts;

import com.fs.starfarer.api.BaseModPlugin;
import com.fs.starfarer.api.EveryFrameScript;
import com.fs.starfarer.api.Global;
import com.fs.starfarer.api.characters.PersonAPI;
import com.fs.starfarer.api.combat.MutableShipStatsAPI;
import com.fs.starfarer.api.combat.MutableStat;
import com.fs.starfarer.api.combat.ShipVariantAPI;
import com.fs.starfarer.api.combat.StatBonus;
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
    // Outside the save, so that loading an older one does not make a send new again.
    private static final String RECEIPT_FILE = "echelon/receipt.json";
    private static final String BACKUP_PREFIX = "echelon/backup-";
    private static final String SPACING_FILE = "LunaSettings/deep_formations.json";
    private static final String COLUMN_KEY = "formation_col_spacing", ROW_KEY = "formation_row_spacing";
    // Its value is a plain String, so that no save needs this class in order to load.
    private static final String REVISION_KEY = "echelon_bridge_revision";
    private static final List CLASSES =
        Arrays.asList(new Object[] {"FRIGATE", "DESTROYER", "CRUISER", "CAPITAL_SHIP"});
    private static final List ROLES =
        Arrays.asList(new Object[] {"GUARD", "SUPPORT", "BRAWLER", "VANILLA_ESCORT"});
    // Those whose effects the editor knows.
    private static final String[] SKILLS = {
        "ballistic_mastery", "carrier_group", "coordinated_maneuvers", "derelict_contingent", "field_modulation",
        "flux_regulation", "gunnery_implants", "helmsmanship", "impact_mitigation", "missile_specialization",
        "point_defense", "support_doctrine"};
    private static final int WINGS = 9, GRID = 7, ESCORTS = 6;
    // The game limits what mods write in a session, and figures drift as ships recover their readiness.
    private static final int SECONDS_BETWEEN_FIGURES = 60;

    private float secondsToWait;
    private int secondsSinceReport;
    private String lastConfig = "", lastStatus = "", lastSummary = "", refusedRevision, refusal, offeredRevision;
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

    private static String playerId() { return Global.getSector().getPlayerPerson().getId(); }

    private static String read(String file) throws Exception {
        return Global.getSettings().fileExistsInCommon(file) ? Global.getSettings().readTextFileFromCommon(file) : "";
    }

    /** Empty if the file is missing or damaged. */
    private static JSONObject readObject(String file) throws Exception {
        try {
            return new JSONObject(read(file));
        } catch (JSONException damaged) {
            return new JSONObject();
        }
    }

    private static void write(String file, JSONObject object) throws Exception {
        Global.getSettings().writeTextFileToCommon(file, ascii(object.toString()));
    }

    // From the editor

    private void receive() throws Exception {
        String text = read(CONFIG_FILE);
        if (text.equals(lastConfig)) return;
        lastConfig = text;
        refusedRevision = null;
        refusal = null;
        offeredRevision = null;
        if (text.length() == 0) return;
        String revision = null;
        try {
            JSONObject config = new JSONObject(text);
            revision = "" + config.getLong("revision");
            String addressee = text(config, "playerId");
            if (addressee != null && !addressee.equals(playerId())) return;
            if (revision.equals(data().get(REVISION_KEY))) return;
            JSONObject receipt = readObject(RECEIPT_FILE);
            if (!revision.equals(receipt.opt("applied"))) {
                deliver(config, revision, revision.equals(receipt.opt("refused")));
            } else if (playerId().equals(receipt.opt("playerId")) && !fingerprint(describeConfig()).equals(fingerprint(config))) {
                offeredRevision = revision;
                say("this save lacks the wings that you last sent. Send them again from the editor if you want them.");
            }
        } catch (Throwable failure) {
            // A parser's message may quote the whole file.
            String cause = "" + failure.getMessage();
            refusedRevision = revision;
            refusal = cause.substring(0, Math.min(cause.length(), 200));
            say("your wings were left as they are: " + refusal);
        }
    }

    /** Nothing in the campaign changes until every check has passed and the backup is written. */
    private static void deliver(JSONObject config, String revision, boolean wasRefused) throws Exception {
        Set ships = checkWings(config);
        checkEscorts(config.getJSONArray("escortGroups"), ships);
        JSONObject spacing = config.getJSONObject("spacing"), spacingBefore = config.optJSONObject("spacingBefore");
        JSONObject own = describeConfig();
        Set ownPrint = fingerprint(own);

        String obstacle = obstacle(config, ownPrint, ships);
        if (obstacle != null) {
            // The editor has written the spacing already, and it must not stay without its wings.
            write(RECEIPT_FILE, new JSONObject().put("refused", revision));
            moveSpacing(spacing, spacingBefore);
            throw new IllegalStateException(obstacle);
        }
        if (spacingBefore != null || !(ownPrint.isEmpty() || ownPrint.equals(fingerprint(config)))) {
            write(BACKUP_PREFIX + System.currentTimeMillis() + ".json", new JSONObject().put("playerId", playerId())
                .put("spacing", spacingBefore != null ? spacingBefore : spacing).put("config", own));
        }
        if (wasRefused) moveSpacing(spacingBefore, spacing);
        write(RECEIPT_FILE, new JSONObject().put("applied", revision).put("playerId", playerId()));
        apply(config);
        data().put(REVISION_KEY, revision);
        say("your wings have arrived.");
    }

    /** Why the config may not replace this campaign's wings, or null if it may. */
    private static String obstacle(JSONObject config, Set ownPrint, Set ships) throws JSONException {
        if (!config.has("playerId")) {
            if (!ownPrint.isEmpty()) return "the design names no campaign, and this one has wings of its own";
            // Ship ids are short counters that recur in every campaign.
            for (Iterator each = members().iterator(); each.hasNext();) ships.remove(((FleetMemberAPI) each.next()).getId());
            return ships.isEmpty() ? null : "the design names ships that are not in this campaign's fleet: " + ships;
        }
        if (ownPrint.isEmpty() || config.optBoolean("replace")) return null;
        JSONArray expected = config.getJSONArray("expected");
        for (int index = 0; index < expected.length(); index++) {
            JSONArray entries = expected.getJSONArray(index);
            Set known = new HashSet();
            for (int entry = 0; entry < entries.length(); entry++) known.add(entries.getString(entry));
            if (known.equals(ownPrint)) return null;
        }
        return "they are not the ones that the design last saw";
    }

    /** Leaves alone a spacing that the player has changed since. */
    private static void moveSpacing(JSONObject from, JSONObject to) throws Exception {
        if (from == null || to == null) return;
        JSONObject settings = readObject(SPACING_FILE);
        if (settings.optInt(COLUMN_KEY) != from.getInt("column") || settings.optInt(ROW_KEY) != from.getInt("row")) return;
        write(SPACING_FILE, settings.put(COLUMN_KEY, to.getInt("column")).put(ROW_KEY, to.getInt("row")));
    }

    /** One text for each filled slot, exactly as the editor's fingerprintOf() writes them. */
    private static Set fingerprint(JSONObject config) throws JSONException {
        Set entries = new HashSet();
        for (int wing = 0; config.has("wings") && wing < WINGS; wing++) {
            for (int index = 0; index < GRID * GRID; index++) {
                JSONObject slot = cell(config, wing, index);
                if (occupant(slot) == null) continue;
                entries.add("wing " + wing + " " + index + " " + Math.max(1, Math.min(3, slot.getInt("tightness")))
                    + " " + slot.getBoolean("isAdmiral") + " " + occupant(slot));
            }
        }
        JSONArray groups = config.optJSONArray("escortGroups");
        for (int group = 0; groups != null && group < groups.length(); group++) {
            String leader = groups.getJSONObject(group).optString("principalId");
            JSONArray slots = groups.getJSONObject(group).getJSONArray("slots");
            int filled = 0;
            for (int index = 0; index < slots.length(); index++) {
                JSONObject slot = slots.getJSONObject(index);
                if (occupant(slot) == null) continue;
                entries.add("escort " + leader + " " + filled + " " + slot.optString("role", "GUARD") + " " + occupant(slot));
                filled++;
            }
        }
        return entries;
    }

    /** Null for an empty slot. */
    private static String occupant(JSONObject slot) {
        String ship = slot.optString("shipId"), shipClass = slot.optString("shipClass");
        if (!CLASSES.contains(shipClass)) shipClass = "";
        if (ship.length() + shipClass.length() == 0) return null;
        return shipClass + ":" + ship;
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
            require(principal != null && ships.add(principal), "an escorted ship is missing or has another post");
            JSONArray slots = sized(groups.getJSONObject(group).getJSONArray("slots"), ESCORTS);
            for (int index = 0; index < ESCORTS; index++) {
                JSONObject slot = slots.getJSONObject(index);
                String ship = text(slot, "shipId");
                require(!slot.has("shipClass"), "an escort slot holds a class, which would crash the game");
                require(ship == null || ships.add(ship), "an escort has another post");
                require(ROLES.contains(slot.getString("role")), "an escort's role is wrong");
            }
        }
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
        JSONArray fleet = new JSONArray();
        for (Iterator each = members().iterator(); each.hasNext();) fleet.put(describeShip((FleetMemberAPI) each.next()));
        JSONObject status = new JSONObject().put("playerId", playerId())
            .put("playerName", Global.getSector().getPlayerPerson().getNameString())
            .put("skills", describeSkills(Global.getSector().getPlayerPerson()))
            .put("applied", data().get(REVISION_KEY)).put("refused", refusedRevision).put("refusal", refusal)
            .put("offered", offeredRevision).put("config", describeConfig()).put("fleet", fleet);
        String summary = status.toString();
        secondsSinceReport++;
        boolean isNews = !summary.equals(lastSummary) || !Global.getSettings().fileExistsInCommon(STATUS_FILE);
        if (!isNews && secondsSinceReport < SECONDS_BETWEEN_FIGURES) return;

        List members = members();
        for (int index = 0; index < fleet.length(); index++) addFigures((FleetMemberAPI) members.get(index), fleet.getJSONObject(index));
        String text = status.toString();
        if (isNews || !text.equals(lastStatus)) write(STATUS_FILE, status);
        lastStatus = text;
        lastSummary = summary;
        secondsSinceReport = 0;
    }

    private static JSONObject describeConfig() throws JSONException {
        JSONObject config = new JSONObject();
        // getOrCreate() would add the mod's objects to a campaign that has none.
        if (data().containsKey("deep_formations_config")) describeWings(FormationConfig.getOrCreate(), config);
        if (data().containsKey("deep_formations_escort_config")) describeEscorts(EscortConfig.getOrCreate(), config);
        return config;
    }

    private static void describeWings(FormationConfig formations, JSONObject config) throws JSONException {
        JSONArray wings = new JSONArray();
        for (int wing = 0; wing < WINGS; wing++) {
            JSONArray grid = new JSONArray();
            for (int index = 0; index < GRID * GRID; index++) {
                if (index % GRID == 0) grid.put(new JSONArray());
                SlotData slot = formations.getWing(wing).getSlot(index / GRID, index % GRID);
                JSONObject described = new JSONObject().put("shipId", slot.shipId).put("shipClass", slot.shipClass);
                if (described.length() > 0) described.put("tightness", slot.tightness).put("isAdmiral", slot.isAdmiral);
                grid.getJSONArray(index / GRID).put(described);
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
        ShipVariantAPI variant = member.getVariant();
        JSONObject weapons = new JSONObject();
        for (Iterator each = variant.getFittedWeaponSlots().iterator(); each.hasNext();) {
            String slot = (String) each.next();
            weapons.put(slot, variant.getWeaponId(slot));
        }
        JSONObject ship = new JSONObject().put("id", member.getId()).put("name", member.getShipName())
            .put("hull", member.getHullId()).put("flagship", member.isFlagship())
            .put("mothballed", member.isMothballed()).put("size", member.getHullSpec().getHullSize().name())
            .put("weapons", weapons).put("wings", new JSONArray((Collection) variant.getFittedWings()))
            .put("hullMods", new JSONArray((Collection) variant.getHullMods()))
            .put("sMods", new JSONArray((Collection) variant.getSMods()))
            .put("vents", variant.getNumFluxVents()).put("capacitors", variant.getNumFluxCapacitors());
        PersonAPI captain = member.getCaptain();
        if (captain != null && !captain.isDefault()) {
            ship.put("captain", new JSONObject().put("name", captain.getNameString()).put("skills", describeSkills(captain)));
        }
        return ship;
    }

    private static JSONObject describeSkills(PersonAPI person) throws JSONException {
        JSONObject skills = new JSONObject();
        for (int index = 0; index < SKILLS.length; index++) {
            int level = (int) person.getStats().getSkillLevel(SKILLS[index]);
            if (level > 0) skills.put(SKILLS[index], level);
        }
        return skills;
    }

    private static void addFigures(FleetMemberAPI member, JSONObject ship) throws JSONException {
        MutableShipStatsAPI stats = member.getStats();
        ship.put("dp", rounded(member.getDeploymentPointsCost())).put("cr", rounded(member.getRepairTracker().getCR()))
            .put("collisionRadius", rounded(member.getHullSpec().getCollisionRadius()))
            .put("maxSpeed", value(stats.getMaxSpeed())).put("acceleration", value(stats.getAcceleration()))
            .put("deceleration", value(stats.getDeceleration())).put("maxTurnRate", value(stats.getMaxTurnRate()))
            .put("turnAcceleration", value(stats.getTurnAcceleration()));
        ship.put("stats", new JSONObject()
            .put("fluxCapacity", value(stats.getFluxCapacity())).put("fluxDissipation", value(stats.getFluxDissipation()))
            .put("shieldDamage", value(stats.getShieldDamageTakenMult()))
            .put("boostSpeed", value(stats.getZeroFluxSpeedBoost()))
            .put("boostFluxLevel", value(stats.getZeroFluxMinimumFluxLevel()))
            .put("rangeThreshold", value(stats.getWeaponRangeThreshold()))
            .put("rangePastThreshold", value(stats.getWeaponRangeMultPastThreshold()))
            .put("ballisticRange", line(stats.getBallisticWeaponRangeBonus()))
            .put("energyRange", line(stats.getEnergyWeaponRangeBonus()))
            .put("missileRange", line(stats.getMissileWeaponRangeBonus()))
            .put("beamRange", line(stats.getBeamWeaponRangeBonus()))
            .put("ballisticAmmo", line(stats.getBallisticAmmoBonus())).put("energyAmmo", line(stats.getEnergyAmmoBonus()))
            .put("missileAmmo", line(stats.getMissileAmmoBonus())).put("hitpoints", line(stats.getHullBonus()))
            .put("armour", line(stats.getArmorBonus())).put("shieldArc", line(stats.getShieldArcBonus())));
    }

    private static double value(MutableStat stat) { return rounded(stat.getModifiedValue()); }

    /** A bonus is linear, so what it makes of 0 and of 1000 tells all. */
    private static JSONArray line(StatBonus bonus) throws JSONException {
        return new JSONArray().put(rounded(bonus.computeEffective(0f))).put(rounded(bonus.computeEffective(1000f)));
    }

    /** Also turns what is not finite, which JSON cannot hold, into a number. */
    private static double rounded(float figure) { return Math.round(figure * 1000.0) / 1000.0; }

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
