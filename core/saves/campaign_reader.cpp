#include "core/base/find.h"
#include "core/io/name_limit.h"
#include "core/io/utf8.h"
#include "core/saves/campaign_state.h"
#include "core/saves/fleet_reader.h"
#include "core/saves/mod_config.h"
#include "core/saves/saves.h"

#include <QFileInfo>

namespace echelon {
namespace {

constexpr std::string_view formationKey = "deep_formations_config";
constexpr std::string_view escortKey = "deep_formations_escort_config";

constexpr std::string_view formationClass = "com.mymod.formation.FormationConfig";
constexpr std::string_view wingClass = "com.mymod.formation.WingFormation";
constexpr std::string_view rowClass = "com.mymod.formation.SlotData-array";
constexpr std::string_view slotClass = "com.mymod.formation.SlotData";
constexpr std::string_view escortsClass = "com.mymod.formation.EscortConfig";
constexpr std::string_view groupClass = "com.mymod.formation.EscortGroup";
constexpr std::string_view escortClass = "com.mymod.formation.EscortSlot";

/// A save is full of names and of strings, <st>, so these are kept only where they matter.
bool mattersToImport(const XStreamFilter::Names& path, std::string_view text)
{
    const auto above = [&](std::size_t levels) {
        return levels < path.size() ? path[path.size() - 1 - levels] : "";
    };
    if (path.back() == "name")
        return above(1) == "characterData";
    if (path.back() == "s")
        return above(1) == "stats" || (above(1).empty() && text.starts_with('{'));
    if (path.back() != "st")
        return true;
    if (above(1) == "e")
        return above(2) == "wpn" || text == formationKey || text == escortKey;
    return contains(keyList("wng", "hM", "pM", "sMods", "sModdedBuiltIns", "suM"), above(1));
}

XStreamFilter campaignFilter()
{
    return {.attributes = {"id", "sN", "sid", "iF", "hId", "v", "c", "pid", "f", "l", "cr", "mo"},
            .objects = {"playerFleet",
                        "fD",
                        "m",
                        "savedVariant",
                        "wpn",
                        "wng",
                        "hM",
                        "pM",
                        "sMods",
                        "sModdedBuiltIns",
                        "c",
                        "n",
                        "stats",
                        "rT",
                        "suM",
                        "e",
                        "characterData",
                        "person",
                        "modAndPluginData",
                        "persistentData",
                        "wings",
                        "grid",
                        "groups",
                        "slots",
                        formationClass,
                        escortsClass,
                        groupClass},
            .items = {"FMmbr", wingClass, rowClass, slotClass, escortClass},
            .texts = {"st", "s", "name", "activeWing", "shipId", "shipClass", "tightness", "isAdmiral",
                      "principalId", "role"},
            .wantsText = mattersToImport};
}

XStreamFilter everyFleetFilter()
{
    XStreamFilter filter = campaignFilter();
    filter.attributes.insert(filter.attributes.end(), {"n", "sM", "dN", "nSf"});
    filter.objects.insert(filter.objects.end(), {"o", "cL", "inflater", "p"});
    filter.texts.insert(filter.texts.end(), {"id", "factionId"});
    filter.listedClass = "Flt";
    return filter;
}

class CampaignReader {
    Q_DECLARE_TR_FUNCTIONS(CampaignReader)

public:
    explicit CampaignReader(QString file)
        : m_state{.file = std::move(file)}
    {
    }

    /// The game too falls back on the backup beside a damaged file.
    static XStreamGraph graphOf(const QString& file, const XStreamFilter& filter,
                                const LoadProgress& progress, Warnings& warnings)
    {
        try {
            return {file, filter, progress};
        } catch (const FileError& damage) {
            try {
                XStreamGraph backup(file + QStringLiteral(".bak"), filter, progress);
                FileMessage warning = damage.message();
                warning.cause = tr("%1; its backup, %2, was read instead, and is one save older")
                                    .arg(warning.cause, QFileInfo(file).fileName() + QStringLiteral(".bak"));
                warnings.push_back(warning);
                return backup;
            } catch (const FileError&) {
                throw damage;
            }
        }
    }

    CampaignState read(const LoadProgress& progress) &&
    {
        const XStreamGraph graph = graphOf(m_state.file, campaignFilter(), progress, m_state.warnings);
        const SaveNode engine = graph.root();
        readFleet(engine);
        m_state.campaign = {.playerId = engine["characterData"]["person"]["id"].text(),
                            .playerName = withinNameLimit(engine["characterData"]["name"].text())};
        for (const SaveNode& entry : engine["modAndPluginData"]["persistentData"].all("e")) {
            if (entry["st"].text() == formationKey)
                readWings(entry[formationClass]);
            else if (entry["st"].text() == escortKey)
                readEscorts(entry[escortsClass]);
        }
        return std::move(m_state);
    }

private:
    [[noreturn]] void failOnFleet(const QString& cause) const
    {
        throw FileError({m_state.file, QStringLiteral("playerFleet"), cause});
    }

    void readFleet(const SaveNode& engine)
    {
        const std::vector<SaveNode> members = engine["playerFleet"]["fD"]["m"].all("FMmbr");
        if (members.empty())
            failOnFleet(tr("the player's fleet is missing or empty; is this a campaign save?"));
        if (members.size() > maxShips)
            failOnFleet(tr("it has %1 ships, over the limit of %2").arg(members.size()).arg(maxShips));
        for (const SaveNode& member : members) {
            if (member["id"].text().empty())
                failOnFleet(tr("ship %1 is missing or has no id").arg(m_state.members.size() + 1));
            m_state.members.push_back(readFleetMember(member));
        }
        m_state.commanderSkills = readSkills(engine["characterData"]["person"]);
        if (m_state.commanderSkills.empty())
            m_state.commanderSkills = readCommanderSkills(engine["playerFleet"]);
    }

    static std::vector<SaveNode> firstOf(const SaveNode& list, std::string_view item, std::ptrdiff_t most)
    {
        const std::vector<SaveNode> all = list.all(item);
        return {all.begin(), all.begin() + std::min(most, std::ssize(all))};
    }

    static int number(const SaveNode& node) { return toQString(node.text()).toInt(); }

    /// A value that the mod does not know is dropped, with a warning.
    template <class Enum>
    std::optional<Enum> choice(const SaveNode& node, std::string_view place)
    {
        const auto value = fromKey<Enum>(node.text());
        if (!value && !node.text().empty()) {
            m_state.warnings.push_back(
                {m_state.file, toQString(place),
                 tr("the unknown value \"%1\" is left out").arg(toQString(node.text()))});
        }
        return value;
    }

    Occupant occupant(const SaveNode& slot, std::string_view place)
    {
        return {slot["shipId"].text(), choice<HullSize>(slot["shipClass"], place)};
    }

    void readWings(const SaveNode& config)
    {
        Design& design = m_state.formations;
        design.activeWing = std::clamp(number(config["activeWing"]), 0, wingCount - 1);
        for (WingIndex index = 0; const SaveNode& wing : firstOf(config["wings"], wingClass, wingCount)) {
            Cell cell;
            for (const SaveNode& row : firstOf(wing["grid"], rowClass, gridSize)) {
                for (const SaveNode& slot : firstOf(row, slotClass, gridSize)) {
                    design.wings[index].slots.push_back(
                        {.cell = cell,
                         .occupant = occupant(slot, formationKey),
                         .tightness = tightnessOfLevel(number(slot["tightness"])),
                         .isAdmiral = slot["isAdmiral"].text() == "true"});
                    ++cell.col;
                }
                cell = {cell.row + 1, 0};
            }
            ++index;
        }
    }

    void readEscorts(const SaveNode& config)
    {
        for (const SaveNode& saved : firstOf(config["groups"], groupClass, maxShips)) {
            EscortGroup group{.principalId = saved["principalId"].text()};
            for (const SaveNode& slot : firstOf(saved["slots"], escortClass, maxShips)) {
                group.slots.push_back(
                    {.occupant = occupant(slot, escortKey),
                     .role = choice<EscortRole>(slot["role"], escortKey).value_or(EscortRole::Guard)});
            }
            m_state.formations.escortGroups.push_back(std::move(group));
        }
    }

    CampaignState m_state;
};

} // namespace

CampaignState readSave(const QString& save, const LoadProgress& progress)
{
    return CampaignReader(campaignFileOf(save)).read(progress);
}

SavedFleets readSavedFleets(const QString& save, const LoadProgress& progress)
{
    SavedFleets saved;
    const XStreamGraph graph =
        CampaignReader::graphOf(campaignFileOf(save), everyFleetFilter(), progress, saved.warnings);
    const SaveNode playerFleet = graph.root()["playerFleet"];
    for (const SaveNode& node : graph.listedObjects()) {
        if (node.isSameAs(playerFleet) || node["sM"].text() == "true")
            continue;
        if (SavedFleet fleet = readFleet(node); !fleet.members.empty())
            saved.fleets.push_back(std::move(fleet));
    }
    return saved;
}

} // namespace echelon
