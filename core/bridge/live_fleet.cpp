#include "core/bridge/live_fleet.h"

#include "core/io/json_reader.h"
#include "core/saves/campaign_state.h"

namespace echelon {
namespace {

class LiveFleet {
    Q_DECLARE_TR_FUNCTIONS(LiveFleet)
};

/// Wide enough for whatever the bridge can write. Ships are brought within their own limits later.
constexpr Limits liveLimits{-1e16, 1e16};

/// The bridge gives what a bonus makes of 0 and of 1000.
LiveBonus readLiveBonus(JsonObject& stats, std::string_view key)
{
    const std::vector<JsonValue> ends = stats.items(key, 2);
    if (ends.size() < 2)
        return {};
    const double offset = ends[0].number(liveLimits);
    return {offset, (ends[1].number(liveLimits) - offset) / 1000};
}

LiveStats readLiveStats(JsonObject stats, double dp)
{
    const auto number = [&](std::string_view key) { return stats.at(key).number(liveLimits); };
    const auto bonus = [&](std::string_view key) { return readLiveBonus(stats, key); };
    return {.dp = dp,
            .fluxCapacity = number("fluxCapacity"),
            .fluxDissipation = number("fluxDissipation"),
            .shieldDamage = number("shieldDamage"),
            .boostSpeed = number("boostSpeed"),
            .boostFluxLevel = number("boostFluxLevel"),
            .rangeThreshold = number("rangeThreshold"),
            .rangePastThreshold = number("rangePastThreshold"),
            .ballisticRange = bonus("ballisticRange"),
            .energyRange = bonus("energyRange"),
            .missileRange = bonus("missileRange"),
            .beamRange = bonus("beamRange"),
            .ballisticAmmo = bonus("ballisticAmmo"),
            .energyAmmo = bonus("energyAmmo"),
            .missileAmmo = bonus("missileAmmo"),
            .hitpoints = bonus("hitpoints"),
            .armour = bonus("armour"),
            .shieldArc = bonus("shieldArc")};
}

LiveFigures readLiveFigures(JsonObject& ship)
{
    LiveFigures live{.size = fromKey<HullSize>(ship.text("size")).value_or(HullSize::Frigate)};
    for (const Figure figure : allOf<Figure>())
        live.figures.*figureFields[figure].member = ship.number(keyOf(figure), liveLimits, 0);
    if (const auto stats = ship.find("stats"))
        live.stats = readLiveStats(stats->object(), ship.number("dp", liveLimits, 0));
    return live;
}

Skills readLiveSkills(JsonObject& person)
{
    Skills skills;
    if (const auto levels = person.find("skills")) {
        for (const auto& [id, level] : levels->object().members())
            skills[id] = level.wholeNumber(0, std::numeric_limits<int>::max());
    }
    return skills;
}

Fitting readLiveFitting(JsonObject& ship)
{
    const auto texts = [&](std::string_view key) {
        return ship.list(key, maxShips, std::mem_fn(&JsonValue::text));
    };
    const auto ids = [&](std::string_view key) {
        const std::vector<std::string> list = texts(key);
        return std::set(list.begin(), list.end());
    };
    Fitting fitting{.wings = texts("wings"),
                    .hullMods = ids("hullMods"),
                    .sMods = ids("sMods"),
                    .vents = ship.wholeNumber("vents", 0, std::numeric_limits<int>::max(), 0),
                    .capacitors = ship.wholeNumber("capacitors", 0, std::numeric_limits<int>::max(), 0)};
    for (const auto& [slot, weapon] : ship.at("weapons").object().members())
        fitting.weapons[slot] = weapon.text();
    return fitting;
}

FleetMember readLiveMember(const JsonValue& value)
{
    JsonObject ship = value.object();
    FleetMember member{.id = ship.at("id").text(),
                       .name = ship.text("name"),
                       .flagship = ship.flag("flagship"),
                       .hullId = ship.text("hull"),
                       .fitting = readLiveFitting(ship),
                       .live = readLiveFigures(ship),
                       .readiness = std::clamp(ship.number("cr", liveLimits, usualReadiness), 0.0, 1.0),
                       .mothballed = ship.flag("mothballed")};
    if (const auto found = ship.find("captain")) {
        JsonObject captain = found->object();
        // Level 0 tells a refresh to keep the level and personality that a save gave.
        member.captain = Captain{.officer = {captain.text("name"), 0}, .skills = readLiveSkills(captain)};
    }
    return member;
}

} // namespace

void readLiveFleet(JsonObject& report, CampaignState& state)
{
    state.members = report.list("fleet", maxShips, readLiveMember);
    state.commanderSkills = readLiveSkills(report);
    if (!report.find("skills")) {
        state.warnings.push_back(
            {.file = state.file,
             .cause = LiveFleet::tr("the bridge that wrote this does not report hull mods or officers. "
                                    "Import the save for them, or send once and restart the game.")});
    }
}

} // namespace echelon
