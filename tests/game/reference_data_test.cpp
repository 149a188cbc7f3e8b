#include "core/catalog/game_json.h"
#include "core/io/files.h"
#include "core/text/names.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace echelon::test {

class ReferenceDataTest : public QObject {
    Q_OBJECT

    static QByteArray sharedFile(const QByteArray& name)
    {
        return Files::read(sharedDataPath(name.constData()));
    }

    static void compareFleet(const CampaignState& state)
    {
        const nlohmann::json expected = readGameJson(sharedDataPath("saves/plain/expected.json"))["members"];
        nlohmann::json actual = expected;
        QCOMPARE(state.members.size(), expected.size());
        for (std::size_t index = 0; const FleetMember& member : state.members) {
            QCOMPARE(member.fitting.hullMods, expected[index]["hullMods"].get<std::set<std::string>>());
            actual[index++].update({{"id", member.id},
                                    {"name", member.name},
                                    {"flagship", member.flagship},
                                    {"variantId", member.variantId},
                                    {"hullId", member.hullId},
                                    {"weapons", member.fitting.weapons},
                                    {"wings", member.fitting.wings}});
        }
        QCOMPARE(actual.dump(), expected.dump());
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFileInfo::exists(sharedDataPath("mods/expected.json")))
            QSKIP("Other people's mods and saves are not part of the project, and are not beside it.");
    }

    void readsEveryHullAndWeapon()
    {
        const nlohmann::json expected = readGameJson(sharedDataPath("mods/expected.json"));
        std::map<std::string, Catalog> catalogs;
        const auto catalogOf = [&](const nlohmann::json& entry) -> const Catalog& {
            const std::string mod = entry["mod"];
            if (!catalogs.contains(mod))
                catalogs[mod] = loadModCatalog(sharedDataPath("mods/mods/") + toQString(mod));
            return catalogs[mod];
        };
        QCOMPARE(expected["hulls"].size() + expected["weapons"].size(), 836U);
        for (const nlohmann::json& entry : expected["hulls"]) {
            const CatalogHull* hull = catalogOf(entry).hull(entry["id"].get<std::string>());
            QVERIFY2(hull, entry.dump().c_str());
            nlohmann::json actual{{"mod", hull->mod.toStdString()},
                                  {"id", hull->id},
                                  {"name", hull->name},
                                  {"size", hull->size ? keyOf(*hull->size) : "FIGHTER"},
                                  {"fighterBays", hull->fighterBays}};
            for (const Figure figure : allOf<Figure>())
                actual[std::string(keyOf(figure))] = hull->figures.*figureFields[figure].member;
            QVERIFY2(actual == entry, actual.dump().c_str());
        }
        for (const nlohmann::json& entry : expected["weapons"]) {
            const CatalogWeapon* found = findById(catalogOf(entry).weapons, entry["id"].get<std::string>());
            QVERIFY2(found, entry.dump().c_str());
            const Weapon& weapon = found->weapon;
            const nlohmann::json actual{
                {"mod", found->mod.toStdString()},
                {"id", entry["id"]},
                {"type", keyOf(weapon.type)},
                {"range", weapon.range},
                {"ammo", weapon.ammo ? nlohmann::json(*weapon.ammo) : nlohmann::json()},
                {"pd", weapon.pointDefence}};
            QVERIFY2(actual == entry, actual.dump().c_str());
        }
        for (const nlohmann::json& entry : expected["unpaired"]) {
            QVERIFY(!catalogOf(entry).weapons.contains(entry["id"].get<std::string>()));
            // A file without a row is a spare, which the game ignores too.
            QCOMPARE(textOf(catalogOf(entry).warnings).contains(QString::fromStdString(entry["id"].dump())),
                     entry["why"] != ".wpn without row");
        }
    }

    void importsBothSaves_data()
    {
        QTest::addColumn<QByteArray>("save");
        QTest::addColumn<bool>("isZipped");
        QTest::addColumn<bool>("hasStoredShips");
        for (const char* save : {"plain", "with-formations"}) {
            for (const bool isZipped : {false, true}) {
                for (const bool hasStoredShips : {false, true})
                    QTest::addRow("%s, zip %d, stored %d", save, isZipped, hasStoredShips)
                        << QByteArray(save) << isZipped << hasStoredShips;
            }
        }
    }

    void importsBothSaves()
    {
        QFETCH(QByteArray, save);
        QFETCH(bool, isZipped);
        QFETCH(bool, hasStoredShips);
        QByteArray xml = sharedFile("saves/" + save + "/campaign.xml");
        if (hasStoredShips)
            xml.insert(xml.indexOf("<Flt "), sharedFile("saves/stored-ships.xml"));
        const Scratch scratch;
        if (isZipped)
            writeZip(scratch.path("campaign.zip"), xml);
        else
            scratch.write("campaign.xml", xml);

        const CampaignState state = readSave(scratch.root());
        compareFleet(state);
        const Design design = importCampaign(state, {}, GameInstall::laidOutIn(scratch.root())).design;
        Design expected{.hasRoster = true, .fleet = design.fleet, .campaign = design.campaign};
        if (save == "with-formations") {
            expected.activeWing = 2;
            expected.wings[0].slots = {named({2, 4}, design.fleet[1].id, Tightness::Hold),
                                       admiral({3, 3}, design.fleet[0].id)};
            expected.wings[2].slots = {{{0, 6}, {.shipClass = HullSize::Destroyer}, Tightness::Lock}};
            expected.escortGroups = {{design.fleet[1].id,
                                      {escort(design.fleet[3].id, EscortRole::Brawler),
                                       {{.shipClass = HullSize::Frigate}, EscortRole::Support}}}};
        }
        QCOMPARE(design, expected);
        QVERIFY(design.campaign.playerId.starts_with("p_"));
    }
};

ECHELON_SUITE(ReferenceDataTest)

} // namespace echelon::test

#include "reference_data_test.moc"
