#include "tests/fuzz/readers.h"

#include "core/analysis/findings.h"
#include "core/catalog/factions.h"
#include "core/catalog/outfitting.h"
#include "core/io/built_in.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/io/loose_json.h"
#include "core/model/fleet_edits.h"
#include "core/model/rules.h"
#include "core/model/scenario_edits.h"
#include "core/planning/share_code.h"
#include "core/saves/campaign_import.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"
#include "core/traces/trace_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace echelon::test {
namespace {

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

QString fileHolding(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("input")));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "The input can be stored");
    return file.fileName();
}

void flyBriefly(const Design& design, const Scenario& scenario, RuleSet rules)
{
    constexpr int steps = 16; // Enough for every ship to have its turn to fire.
    Simulation simulation(design, scenario, {.rules = rules});
    RunLog log;
    while (simulation.step() < steps)
        simulation.advance(&log);
    for (const Ship& ship : simulation.world().ships)
        require(std::isfinite(ship.position.x + ship.position.y), "Every ship is somewhere");
}

void requireRoundTrip(const Design& design)
{
    const QString path = fileHolding({});
    saveDesign(design, path);
    try {
        require(loadDesign(path).design == design, "A saved design reads back the same");
    } catch (const FileError& error) {
        throw std::logic_error(error.what());
    }
}

/// The editor previews a design even if it breaks rules, so this flies it too.
void putToUse(const Design& design)
{
    requireRoundTrip(design);
    for (const RuleSet rules : allOf<RuleSet>()) {
        quickFindings(design, rules);
        flyBriefly(design, manoeuvreFor(design, Manoeuvre::Contact, design.activeWing), rules);
    }
    for (const Scenario& scenario : design.scenarios)
        flyBriefly(design, scenario, RuleSet::Released);
}

/// Within gunshot of the fleet.
void addFight(Design& design, std::span<const ShipSpec> enemies)
{
    constexpr std::size_t mostFights = 3;
    constexpr std::size_t mostEnemies = 5;

    if (enemies.empty() || design.scenarios.size() >= mostFights)
        return;
    Scenario& scenario =
        design.scenarios.emplace_back(Scenario{.name = "Fight " + std::to_string(design.scenarios.size())});
    addHostileGroup(scenario, {0, 600}, enemies.first(std::min(mostEnemies, enemies.size())));
}

void feedJson(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    for (const JsonDialect dialect : {JsonDialect::Game, JsonDialect::Typed}) {
        try {
            const std::string strict = parseLooseJson(text, dialect, {}).dump();
            require(nlohmann::json::accept(strict), "What is read can be written as strict JSON");
        } catch (const FileError&) {
            // Each dialect takes some text that the other refuses.
            if (dialect == JsonDialect::Typed)
                throw;
        }
    }
}

void feedDesign(const QByteArray& bytes)
{
    putToUse(loadDesign(fileHolding(bytes)).design);
}

void feedSave(const QByteArray& bytes)
{
    static const Catalog catalog{
        .hulls = {{"skiff", {.id = "skiff", .size = HullSize::Destroyer, .fighterBays = 2}}},
        .weapons = {{"dart",
                     {.weapon = {.type = WeaponType::Missile, .range = 1500, .ammo = 4, .id = "dart"}}}},
        .wings = {{"gnat_wing", {}}}};
    const QString save = fileHolding(bytes);
    Design design = importCampaign(readSave(save), catalog, {}).design;
    for (const SavedFleet& fleet : readSavedFleets(save).fleets)
        addFight(design, shipsOf(fleet, catalog));
    putToUse(design);
}

/// Lines of three dashes part the bytes into the files of a small game.
void feedGame(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    const QStringList parts = QString::fromLatin1(bytes).split(QStringLiteral("\n---\n"));
    qsizetype next = 0;
    for (const char* name :
         {"hulls/ship_data.csv", "hulls/skiff.ship", "hulls/skins/skiff_x.skin", "hulls/wing_data.csv",
          "variants/skiff_A.variant", "weapons/weapon_data.csv", "weapons/dart.wpn", "weapons/flak.wpn",
          "weapons/proj/seeker.proj", "world/factions/factions.csv", "world/factions/default_ship_roles.json",
          "world/factions/reef.faction"}) {
        const QString path = folder.filePath(QStringLiteral("data/") + QLatin1StringView(name));
        Files::makeFolderFor(path);
        Files::write(path, parts.value(next++).toLatin1());
    }
    const Catalog catalog = loadCatalog(GameInstall::at(folder.path()));
    Design design;
    for (const auto& [id, hull] : catalog.hulls)
        addShip(design, outfitShip(catalog, hull));
    for (const auto& [id, variant] : catalog.variants)
        addShip(design, outfitVariant(catalog, variant));
    for (const auto& [id, faction] : catalog.factions)
        addFight(design, factionFleet(catalog, faction, 30, 1));
    putToUse(design);
}

void feedTrace(const QByteArray& bytes)
{
    const Trace trace = loadTrace(fileHolding(bytes)).trace;
    for (const RuleSet rules : allOf<RuleSet>()) {
        replay(trace, rules,
               [](const World& world, const Controller& controller, std::span<const Orders> orders) {
                   ordersJson(world, controller, orders).dump();
               });
    }
}

void useCode(const Layout& layout)
{
    if (const auto code = writeCode(layout))
        require(readCode(*code) == decltype(readCode({}))(layout), "A written code reads back the same");
    Design design = exampleDesign();
    adopt(design, layout, 0);
    require(!hasErrors(checkRules(design)), "An adopted code keeps the rules");
    requireRoundTrip(design);
}

/// A fuzzer cannot guess check digits, so the bytes are also tried as the body of a sound code.
void feedCode(const QByteArray& bytes)
{
    const auto message = readCode(bytes.toStdString());
    const auto body = readCode(sealCode(bytes.trimmed().toStdString()));
    const auto& read = std::holds_alternative<Layout>(message) ? message : body;
    if (const auto* layout = std::get_if<Layout>(&read))
        useCode(*layout);
    else
        throw FileError({.cause = QStringLiteral("The code is refused")});
}

} // namespace

const std::array<FuzzedReader, 6> fuzzedReaders{{{"json", feedJson},
                                                 {"design", feedDesign},
                                                 {"save", feedSave},
                                                 {"game", feedGame},
                                                 {"trace", feedTrace},
                                                 {"code", feedCode}}};

} // namespace echelon::test
