#include "core/base/find.h"
#include "core/catalog/factions.h"
#include "core/catalog/game_json.h"
#include "core/catalog/outfitting.h"
#include "core/model/assignments.h"
#include "core/model/roster.h"
#include "core/planning/fleet_mapping.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace echelon::test {

class RealGameTest : public QObject {
    Q_OBJECT

    static QString saveFile(const QByteArray& save, const char* name = "")
    {
        return sharedDataPath(("game/saves/" + save + '/' + name).constData());
    }

    static bool isNear(double actual, const nlohmann::json& expected)
    {
        return std::abs(actual - expected.get<double>()) <= 0.005 * std::abs(expected.get<double>());
    }

    static void compareShip(const ShipSpec& ship, const nlohmann::json& expected)
    {
        QVERIFY2(isNear(ship.dp, expected["dp"]), ship.name.c_str());
        QCOMPARE(ship.traits.has(HullTrait::Civilian), expected["civilian"].get<bool>());
        QCOMPARE(ship.mothballed, expected["mothballed"].get<bool>());
        for (const Figure figure : allOf<Figure>()) {
            const std::string key(keyOf(figure));
            QVERIFY2(!expected.contains(key) ||
                         isNear(ship.figures.*figureFields[figure].member, expected[key]),
                     ship.name.c_str());
        }
        QCOMPARE(ship.weapons.size(), expected["weapons"].size());
        for (const nlohmann::json& entry : expected["weapons"]) {
            const Weapon* weapon = findBy(ship.weapons, &Weapon::slot, entry["slot"].get<std::string>());
            QVERIFY2(weapon && isNear(weapon->range, entry["range"]) &&
                         isNear(weapon->angle, entry["angle"]) && isNear(weapon->arc, entry["arc"]) &&
                         weapon->pointDefence == entry["pd"] &&
                         (weapon->ammo ? nlohmann::json(*weapon->ammo) : nlohmann::json()) == entry["ammo"],
                     entry.dump().c_str());
        }
    }

    static void outfitEveryVariant(const Catalog& catalog)
    {
        Design design;
        for (const auto& [id, variant] : catalog.variants)
            design.fleet.emplace_back(outfitVariant(catalog, variant)).id = id;
        const Scratch scratch;
        saveDesign(design, scratch.path("all.json"));
        const LoadedDesign loaded = loadDesign(scratch.path("all.json"));
        QCOMPARE(textOf(loaded.warnings), QString());
        QVERIFY(loaded.design == design);
    }

    Design imported(const QByteArray& save) const
    {
        return importCampaign(readSave(saveFile(save)), m_catalog, {}).design;
    }

    Catalog m_catalog;

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFileInfo::exists(sharedDataPath("game/data")))
            QSKIP("The game's data is not part of the project, and is not beside it.");
        m_catalog = loadCatalog(GameInstall::at(sharedDataPath("game")));
    }

    void anUntouchedGameGivesNoWarning() const { QCOMPARE(textOf(m_catalog.warnings), QString()); }

    void everyShipOfTheCampaignsHasItsFigures()
    {
        for (const char* save : {"save_Mara_111", "save_Ida_222", "save_Noor_333"}) {
            const Design design = imported(save);
            const nlohmann::json expected = readGameJson(saveFile(save, "expected.json"))["ships"];
            QCOMPARE(design.fleet.size(), expected.size());
            for (std::size_t index = 0; index < expected.size(); ++index)
                compareShip(design.fleet[index], expected[index]);
        }
    }

    void aKeptLayoutDeploysItsShipsAndNoCivilian()
    {
        Design design = loadDesign(saveFile("save_Ida_222", "layout.formation.json")).design;
        refreshFleet(design, imported("save_Ida_222"));
        QVERIFY(deployedDp(design) <= design.budget);
        for (const auto& [id, assignment] : assignments(design))
            QVERIFY(design.ship(id)->deployed);
        for (const ShipSpec& ship : design.fleet)
            QVERIFY(!ship.deployed || (!ship.mothballed && !ship.traits.has(HullTrait::Civilian)));
    }

    void everyVariantOutfitsSavesAndOpensAgain()
    {
        QVERIFY(m_catalog.variants.size() > 400);
        outfitEveryVariant(m_catalog);
        for (const QFileInfo& mod :
             QDir(sharedDataPath("mods/mods")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            outfitEveryVariant(loadModCatalog(mod.filePath()));
    }

    void stockVariantsHaveTheRolesThatPlayersGiveThem()
    {
        const EnumTable<CombatRole, std::vector<const char*>> variants{
            {"onslaught_Standard", "eagle_Assault", "hammerhead_Balanced", "enforcer_Elite", "legion_Assault",
             "monitor_Escort", "atlas2_Standard"},
            {"wolf_Assault", "tempest_Attack", "omen_PD", "medusa_Attack", "aurora_Assault",
             "odyssey_Balanced", "hammerhead_Overdriven"},
            {"gryphon_Standard", "vigilance_Standard", "falcon_p_Strike", "buffalo2_FS"},
            {"astral_Strike", "heron_Strike", "drover_Strike", "condor_Attack"},
            {"doom_Strike", "afflictor_Strike"},
            {"atlas_Standard", "prometheus_Super", "shepherd_Frontier", "kite_Standard",
             "buffalo_hegemony_Standard"}};
        for (const CombatRole role : allOf<CombatRole>()) {
            for (const char* id : variants[role])
                QVERIFY2(usualCombatRole(outfitVariant(m_catalog, m_catalog.variants.at(id))) == role, id);
        }
    }

    void everyFactionFieldsAnArmedFleetOfTheSizeAskedFor()
    {
        for (const char* id : {"hegemony", "pirates", "tritachyon", "persean", "luddic_path", "remnant",
                               "derelict", "omega", "threat", "dweller"})
            QVERIFY2(m_catalog.factions.contains(id), id);
        for (const auto& [id, faction] : m_catalog.factions) {
            const double cheapest = std::ranges::min(faction.ships, {}, &FactionShip::dp).dp;
            for (const int dp : {60, 240}) {
                const Design enemy{.fleet = factionFleet(m_catalog, faction, dp, 1)};
                QVERIFY2(deployedDp(enemy) <= dp && deployedDp(enemy) >= dp - std::max(cheapest, dp / 20.0),
                         id.c_str());
                QVERIFY(std::ranges::all_of(enemy.fleet, [](const ShipSpec& ship) {
                    return !ship.weapons.empty() || ship.isCarrier();
                }));
            }
        }
        const auto pirates = [&](std::uint64_t seed) {
            return factionFleet(m_catalog, m_catalog.factions.at("pirates"), 100, seed);
        };
        QVERIFY(pirates(1) == pirates(1) && pirates(1) != pirates(2));
    }
};

ECHELON_SUITE(RealGameTest)

} // namespace echelon::test

#include "real_game_test.moc"
