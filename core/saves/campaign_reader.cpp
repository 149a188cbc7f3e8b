#include "core/base/find.h"
#include "core/io/utf8.h"
#include "core/saves/campaign_state.h"
#include "core/saves/mod_config.h"
#include "core/saves/saves.h"
#include "core/saves/xstream_graph.h"

namespace echelon {
namespace {

using SaveNode = XStreamGraph::Node;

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
    if (path.back() != "st")
        return true;
    if (above(1) == "e")
        return above(2) == "wpn" || text == formationKey || text == escortKey;
    return contains(keyList("wng", "hM", "pM", "sMods", "suM"), above(1));
}

XStreamFilter campaignFilter()
{
    return {.attributes = {"id", "sN", "sid", "iF", "hId"},
            .objects = {"playerFleet",
                        "fD",
                        "m",
                        "savedVariant",
                        "wpn",
                        "wng",
                        "hM",
                        "pM",
                        "sMods",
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
            .texts = {"st", "name", "activeWing", "shipId", "shipClass", "tightness", "isAdmiral",
                      "principalId", "role"},
            .wantsText = mattersToImport};
}

class CampaignReader {
    Q_DECLARE_TR_FUNCTIONS(CampaignReader)

public:
    explicit CampaignReader(QString file)
        : m_state{.file = std::move(file)}
    {
    }

    CampaignState read(const LoadProgress& progress) &&
    {
        const XStreamGraph graph(m_state.file, campaignFilter(), progress);
        const SaveNode engine = graph.root();
        readFleet(engine);
        m_state.campaign = {.playerId = engine["characterData"]["person"]["id"].text(),
                            .playerName = engine["characterData"]["name"].text()};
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
            m_state.members.push_back({.id = member["id"].text(),
                                       .name = member["sN"].text(),
                                       .flagship = member["iF"].text() == "true",
                                       .hullId = member["savedVariant"]["hId"].text(),
                                       .variantId = member["sid"].text(),
                                       .fitting = fitting(member["savedVariant"])});
        }
    }

    static Fitting fitting(const SaveNode& variant)
    {
        const auto copyStrings = [&](std::string_view list, auto into) {
            std::ranges::transform(variant[list].all("st"), into, &SaveNode::text);
        };
        Fitting fitting;
        for (const SaveNode& entry : variant["wpn"].all("e")) {
            if (const auto slotAndWeapon = entry.all("st"); slotAndWeapon.size() == 2)
                fitting.weapons[slotAndWeapon[0].text()] = slotAndWeapon[1].text();
        }
        copyStrings("wng", std::back_inserter(fitting.wings));
        for (const std::string_view list : {"hM", "pM", "sMods"})
            copyStrings(list, std::inserter(fitting.hullMods, fitting.hullMods.end()));
        copyStrings("suM", std::inserter(fitting.suppressedHullMods, fitting.suppressedHullMods.end()));
        return fitting;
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

} // namespace echelon
