#include "core/io/design_file.h"
#include "core/io/json_reader.h"
#include "core/io/loose_json.h"
#include "core/io/scenario_file.h"
#include "core/io/ship_reader.h"
#include "core/io/utf8.h"
#include "core/model/roster.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <set>

namespace echelon {
namespace {

class DesignReader {
    Q_DECLARE_TR_FUNCTIONS(DesignReader)

public:
    static Design design(const JsonValue& value)
    {
        JsonObject object = value.object();
        checkFormat(object);
        Design design;
        // Taken apart, so that a new field stops the build until it is read.
        auto& [spacing, activeWing, budget, hasRoster, fleet, wings, escortGroups, campaign, scenarios,
               unknownKeys] = design;
        spacing = DesignReader::spacing(object);
        activeWing = object.wholeNumber("activeWing", 1, wingCount, 1) - 1;
        hasRoster = anyShipStates(object, "deployed");
        budget = DesignReader::budget(object, hasRoster);
        fleet = DesignReader::fleet(object);
        wings = DesignReader::wings(object);
        escortGroups = object.list("escortGroups", maxShips, escortGroup);
        campaign = DesignReader::campaign(object);
        scenarios = object.list("scenarios", maxScenarios, readScenario);
        inferOrigins(design, object);
        unknownKeys = object.finish();
        return design;
    }

    static Slot slot(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {
            .cell = {object.at("row").wholeNumber(0, gridSize - 1),
                     object.at("col").wholeNumber(0, gridSize - 1)},
            .occupant = occupant(object),
            .tightness = object.choice("tightness", Tightness::Defend),
            .isAdmiral = object.flag("isAdmiral"),
            .isPinned = object.flag("isPinned"),
            .vacancy = vacancy(object),
            .unknownKeys = object.finish(),
        };
    }

private:
    static void checkFormat(JsonObject& object)
    {
        const auto format = object.find("format");
        if (!format || !sameKey(format->text(), "echelon"))
            object.at("format").fail(tr("this is not an Echelon design, whose format is \"echelon\""));
        const JsonValue version = object.at("version");
        if (const int number = version.wholeNumber(1, std::numeric_limits<int>::max());
            number > designFormatVersion) {
            version.fail(tr("version %1 is from a newer Echelon; this one reads up to version %2")
                             .arg(number)
                             .arg(designFormatVersion));
        }
    }

    static int budget(JsonObject& design, bool hasRoster)
    try {
        return design.wholeNumber("budget", 1, maxBudget, defaultBudget);
    } catch (const FileError&) {
        // In a design of 0.1.0, which has no roster, the key is the player's own.
        if (hasRoster)
            throw;
        design.setAside("budget");
        return defaultBudget;
    }

    static Campaign campaign(JsonObject& design)
    {
        const auto value = design.find("campaign");
        if (!value)
            return {};
        JsonObject object = value->object();
        const auto lastSeen = object.find("lastSeen");
        return {.playerId = object.text("playerId"),
                .playerName = object.text("playerName"),
                .lastSeen = lastSeen ? std::optional(formations(*lastSeen)) : std::nullopt,
                .unknownKeys = object.finish()};
    }

    static Spacing spacing(JsonObject& object)
    {
        return {object.wholeNumber("columnSpacing", minSpacing, maxSpacing, defaultSpacing),
                object.wholeNumber("rowSpacing", minSpacing, maxSpacing, defaultSpacing)};
    }

    static Formations formations(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {spacing(object), wings(object), object.list("escortGroups", maxShips, escortGroup)};
    }

    static bool anyShipStates(JsonObject& design, std::string_view key)
    {
        return std::ranges::any_of(design.items("fleet", maxShips), [&](const JsonValue& ship) {
            return ship.object().find(key).has_value();
        });
    }

    static void inferOrigins(Design& design, JsonObject& object)
    {
        if (anyShipStates(object, "origin"))
            return;
        for (ShipSpec& ship : design.fleet)
            ship.origin = impliedOrigin(design, ship.id);
    }

    static std::vector<ShipSpec> fleet(JsonObject& object)
    {
        std::set<ShipId> ids;
        return object.list("fleet", maxShips, [&](const JsonValue& value) {
            ShipSpec spec = readShip(value);
            if (!ids.insert(spec.id).second)
                value.fail(tr("the id \"%1\" belongs to an earlier ship too").arg(toQString(spec.id)));
            return spec;
        });
    }

    static std::optional<Vacancy> vacancy(JsonObject& slot)
    {
        const auto value = slot.find("vacancy");
        if (!value)
            return std::nullopt;
        JsonObject object = value->object();
        Vacancy meant{.role = object.choice("role", CombatRole::Line), .hull = object.text("hull")};
        object.finish();
        return meant;
    }

    static Occupant occupant(JsonObject& object)
    {
        const auto shipClass = object.find("shipClass");
        return {.shipId = object.text("shipId"),
                .shipClass = shipClass ? std::optional(shipClass->choice<HullSize>()) : std::nullopt};
    }

    static std::array<Wing, wingCount> wings(JsonObject& design)
    {
        std::array<Wing, wingCount> wings;
        std::set<int> numbers;
        for (const JsonValue& value : design.items("wings", maxShips)) {
            JsonObject object = value.object();
            const int number = object.at("number").wholeNumber(1, wingCount);
            if (!numbers.insert(number).second)
                value.fail(tr("wing %1 is listed twice").arg(number));
            wings[number - 1] = {.name = object.text("name"),
                                 .slots = object.list("slots", maxShips, slot),
                                 .unknownKeys = object.finish()};
            wings[number - 1].sortSlots();
        }
        return wings;
    }

    static EscortSlot escortSlot(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {.occupant = occupant(object),
                .role = object.choice("role", EscortRole::Guard),
                .unknownKeys = object.finish()};
    }

    static EscortGroup escortGroup(const JsonValue& value)
    {
        JsonObject object = value.object();
        return {.principalId = object.text("principalId"),
                .slots = object.list("slots", maxShips, escortSlot),
                .unknownKeys = object.finish()};
    }
};

} // namespace

Design readDesign(const JsonValue& value)
{
    return DesignReader::design(value);
}

ShipOrigin impliedOrigin(const Design& design, const ShipId& id)
{
    static const QRegularExpression madeUp(QStringLiteral(R"(^(ship|lost)-\d+$)"));
    const bool isTheGames = !design.campaign.playerId.empty() && !toQString(id).contains(madeUp);
    return isTheGames ? ShipOrigin::Campaign : ShipOrigin::AddedByHand;
}

ShipSpec readShip(const JsonValue& value)
{
    return readShipSpec(value, BadFigures::Refuse);
}

LoadedDesign loadDesign(const QString& path)
{
    JsonFile file(path);
    return {.design = readDesign(file.root()), .warnings = file.warnings()};
}

std::vector<Slot> slotsFromJson(const QByteArray& bytes)
{
    try {
        JsonFile file(parseLooseJson(QString::fromUtf8(bytes), JsonDialect::Typed, {}), {});
        return file.root().object().list("slots", maxShips, DesignReader::slot);
    } catch (const FileError&) {
        return {};
    }
}

} // namespace echelon
