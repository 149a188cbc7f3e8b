#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/io/loose_json.h"
#include "core/model/rules.h"
#include "core/traces/trace_file.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

namespace echelon::test {

class DesignFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    LoadedDesign load(const QByteArray& bytes) const { return loadDesign(m_scratch.write("d.json", bytes)); }
    static QByteArray with(const QByteArray& members)
    {
        return R"({"format": "echelon", "version": 1, )" + members + '}';
    }
    static QByteArray withShip(const QByteArray& members)
    {
        return with(R"("fleet": [{"id": "a", )" + members + "}]");
    }

private Q_SLOTS:
    void savingThenOpeningIsIdentity()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Design design = randomDesign(seed, 120);
            design.wings[0].name = "<b>\"Ü\\\n舰队 # //";
            design.fleet.at(0).figures.maxSpeed = 100.0 / (seed + 3);
            saveDesign(design, m_scratch.path("d.json"));
            const LoadedDesign loaded = loadDesign(m_scratch.path("d.json"));
            QCOMPARE(loaded.design, design);
            QVERIFY(loaded.warnings.empty());
        }
    }

    void aRosterAndAWholeShipOpenAsTheyWereSaved()
    {
        Design design = exampleDesign();
        design.budget = 180;
        design.wings[0].slots[0].isPinned = true;
        design.wings[0].slots[1].vacancy = Vacancy{CombatRole::Carrier, "roost"};
        ShipSpec& ship = design.fleet[1];
        ship.deployed = false;
        ship.mothballed = true;
        ship.origin = ShipOrigin::Campaign;
        ship.chosenRole = CombatRole::Phase;
        ship.battleEffects = {BoostRule::Always, 60, 20, 3, true, true, medianFigures(HullSize::Capital)};
        ship.hullMods = {{"magic", "Magic", true, false}};
        ship.modifiers = {{"maxSpeed", "Magic", Modifier::Kind::Percent, -5}};
        ship.typedFigures = {{Figure::Mass, 900}};
        ship.weapons[0].bonusBase = 500;
        saveDesign(design, m_scratch.path("d.json"));
        const LoadedDesign loaded = loadDesign(m_scratch.path("d.json"));
        QCOMPARE(loaded.design, design);
        QVERIFY(loaded.design.hasRoster && loaded.warnings.empty());
    }

    void aFileWithoutARosterIsSavedWithNoNewKey()
    {
        const QString sample = dataPath("formats/version-1.formation.json");
        const Design design = loadDesign(sample).design;
        QVERIFY(!design.hasRoster && design.ship("anvil")->origin == ShipOrigin::Campaign);
        saveDesign(design, m_scratch.path("d.json"));
        QCOMPARE(QJsonDocument::fromJson(Files::read(m_scratch.path("d.json"))),
                 QJsonDocument::fromJson(Files::read(sample)));
    }

    void aBadPartOfAShipIsNamed()
    {
        for (const auto& [members, place] :
             {std::pair("dp: -1", "fleet[0].dp"),
              {"outline: [[1]]", "outline[0]: a point has two numbers"},
              {"traits: [FAST]", "traits[0]: expected one of"},
              {"weapons: [{type: ENERGY, fire: {dps: x}}]", "weapons[0].fire.dps"}}) {
            const QByteArray file = withShip("size: FRIGATE, " + QByteArray(members));
            QVERIFY2(errorOf([&] { load(file); }).contains(QLatin1StringView(place)), members);
        }
    }

    void aDesignThatBreaksRulesOpensWhole()
    {
        Design design = fleetOf(8);
        design.fleet[1].flagship = true;
        design.wings[0].slots = {admiral({0, 0}, "a"), admiral({0, 0}, "a"), {.cell = {1, 1}}};
        design.escortGroups = {{"a", std::vector(7, EscortSlot{.occupant = {"b", HullSize::Frigate}})}, {}};
        saveDesign(design, m_scratch.path("d.json"));
        QCOMPARE(loadDesign(m_scratch.path("d.json")).design, design);
    }

    void filesAsPlayersSaveThemReadAsTheCleanOne()
    {
        const QByteArray clean = Files::read(dataPath("designs/patrol.formation.json"));
        const Design expected = load(clean).design;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        for (const QByteArray& variant :
             {QByteArray("\xEF\xBB\xBF" + clean), QByteArray(clean).replace("\n", "\r\n"), utf16,
              QByteArray(clean).replace("CRUISER", "cruiser").replace("HOLD", "Hold"),
              QByteArray(clean).replace("shipId", "shipid"), QByteArray(clean).replace(",\n", ", // note\n"),
              QByteArray(clean).replace("\n  }", ",\n  }")}) {
            QVERIFY(variant != clean);
            const LoadedDesign loaded = load(variant);
            QCOMPARE(loaded.design, expected);
            QVERIFY(loaded.warnings.empty());
        }
    }

    void figuresLeftOutTakeTheMedians()
    {
        QCOMPARE(load(withShip(R"("size": "CRUISER", "maxSpeed": 70)")).design.fleet.at(0).figures,
                 (HullFigures{177.5, 70, 45, 30, 15, 20, 1500}));
    }

    void aPlayersOwnKeyThatNowHasAMeaningIsKeptUnderAnotherName()
    {
        const Scratch scratch;
        const QString path = scratch.path("old.formation.json");
        const auto write = [&](const QByteArray& more) {
            Files::write(path, R"({"format": "echelon", "version": 1, "budget": "tight", "fleet": [
                {"id": "a", "size": "FRIGATE", "officer": "Bob", "dp": 7, )" +
                                   more + R"(
                 "weapons": [{"type": "ENERGY", "range": 500, "size": "big"}]}]})");
        };
        write("");
        const Design design = loadDesign(path).design;
        QCOMPARE(design.unknownKeys, R"({"my-budget":"tight"})");
        QCOMPARE(design.fleet[0].unknownKeys, R"({"my-officer":"Bob"})");
        QCOMPARE(design.fleet[0].weapons[0].unknownKeys, R"({"my-size":"big"})");
        QCOMPARE(design.fleet[0].dp, 7);
        saveDesign(design, path);
        QVERIFY(loadDesign(path).design == design);

        for (const char* fault : {R"("deployed": true,)", R"("maxSpeed": "fast",)"}) {
            write(fault);
            QVERIFY_THROWS_EXCEPTION(FileError, loadDesign(path));
        }
    }

    void anUnknownKeyIsNamedAndKept()
    {
        const LoadedDesign loaded = load(withShip(R"("size": "FRIGATE", "captain": {"rank": 3})"));
        QCOMPARE(loaded.warnings.size(), 1U);
        QVERIFY(loaded.warnings[0].text().endsWith(uR"(fleet[0]: unknown key "captain")"));
        saveDesign(loaded.design, m_scratch.path("again.json"));
        QVERIFY(Files::read(m_scratch.path("again.json")).simplified().contains(R"("captain": {"rank": 3})"));
    }

    void badInputNamesFilePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << QByteArray(message);
        };
        row("", "line 1, column 1: the file is empty");
        row("{\n\"format\": \"ech", "line 2, column 15: the file ends too soon");
        row("[]", "expected an object in { }, but found a list");
        row(R"({"format": "echelon", "version": 2, "fleet": 7})",
            "version: version 2 is from a newer Echelon");
        row(R"({"format": "other"})", "format: this is not an Echelon design");
        row(with(R"("rowSpacing": 299)"),
            "rowSpacing: expected a whole number from 300 to 4000, but found 299");
        row(with(R"("activeWing": 1.5)"), "activeWing: expected a whole number from 1 to 9, but found 1.5");
        row(with(R"("fleet": {})"), "fleet: expected a list in [ ], but found an object");
        row(with(R"("wings": [{"number": 1, "slots": [{"row": 7, "col": 0}]}])"),
            "wings[0].slots[0].row: expected a whole number from 0 to 6");
        row(with(R"("wings": [{"number": 2}, {"number": 2}])"), "wings[1]: wing 2 is listed twice");
        row(with(R"("rowSpacing": 300, "rowSpacing": 400)"),
            R"(line 1, column 56: the key "rowSpacing" appears twice)");
        row(with(R"("fleet": []}, "wings": [])"),
            "line 1, column 49: there is more text after the closing bracket");
        row(withShip(R"("name": "x")"), R"(fleet[0]: the key "size" is missing)");
        row(withShip(R"("size": "HUGE")"), "fleet[0].size: expected one of FRIGATE, DESTROYER");
        row(withShip(R"("size": "FRIGATE", "maxSpeed": "62,5")"),
            R"(fleet[0].maxSpeed: expected a number from 0 to 10000, but found "62,5")");
        row(withShip(R"("size": "FRIGATE", "mass": 1e999)"), "fleet[0].mass: expected a number");
        row(withShip(R"("size": "FRIGATE"}, {"id": "a", "size": "FRIGATE")"),
            R"(fleet[1]: the id "a" belongs to an earlier ship)");
        row(withShip("\"name\": \"\xDC\""), "line 1: is not UTF-8 text");
        row(with("\"x\": " + QByteArray(64, '[')),
            "line 1, column 105: brackets are nested beyond the limit of 64");
        row(with("\"fleet\": [" + QByteArray("{},").repeated(5001) + ']'),
            "fleet: has 5001 entries, over the limit of 5000");
        row(QByteArray(maxFileSize + 1, ' '), "is over the limit of 16 MB");
        row("[" + QByteArray("{},").repeated(maxJsonValues) + ']',
            "line 1, column 2999999: the file is over the limit of 1,000,000 values");
        row("[" + QByteArray(maxJsonValues, ',') + ']',
            "line 1, column 1000001: the file is over the limit of 1,000,000 values");
    }

    void badInputNamesFilePlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, message);
        const QString error = errorOf([&] { load(bytes); });
        QVERIFY2(error.startsWith(QDir::toNativeSeparators(m_scratch.path("d.json")) +
                                  QString::fromUtf8(": " + message)),
                 qPrintable(error));
    }

    void aDesignWithTooManyValuesToOpenIsNotSaved()
    {
        const Design design{.unknownKeys =
                                "{\"x\":[" + QByteArray("0,").repeated(maxJsonValues).toStdString() + "0]}"};
        const QString path = m_scratch.path("huge.json");
        QVERIFY(errorOf([&] { saveDesign(design, path); }).endsWith(u"over the limit of 1,000,000 values"));
        QVERIFY(!QFile::exists(path));
    }

    void endlessUnknownKeysAreKeptButNotAllListed()
    {
        QByteArray keys;
        for (int number = 0; number < 1500; ++number)
            keys += 'k' + QByteArray::number(number) + ": 0,";
        const auto [design, warnings] = load(with(keys));
        QCOMPARE(std::ranges::count(design.unknownKeys, ':'), 1500);
        QCOMPARE(warnings.size(), 1001U);
        QCOMPARE(warnings.back().cause, u"further warnings are left out");
    }

    void aLongKeyIsNotCopiedIntoEveryWarning()
    {
        const QByteArray id(10'000, 'x');
        const QByteArray trace = "{design: " + with("fleet: []") + ", hostiles: [" + id +
                                 "], dt: 1, frames: [{ships: {" + id + ": {odd: 1}}}]}";
        const auto warnings = loadTrace(m_scratch.write("t.json", trace)).warnings;
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].place, QString::fromUtf8("frames[0].ships." + id.first(100)));
    }

    void aFileCutAnywhereIsRefused()
    {
        const QByteArray whole =
            withShip(R"("size": "FRIGATE", "name": "\u00dc", "mass": 12.5, "flagship": true)");
        QCOMPARE(load(whole).design.fleet.at(0).name, "Ü");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!errorOf([&] { load(whole.left(size)); }).isEmpty());
    }

    void theBuiltInHullsCoverEverySizeAndPart()
    {
        const auto& hulls = builtInHulls();
        for (const HullSize size : allOf<HullSize>())
            QVERIFY(std::ranges::count(hulls, size, &ShipSpec::size) >= 3);
        QVERIFY(std::ranges::any_of(hulls, &ShipSpec::isCarrier));
        QVERIFY(std::ranges::any_of(hulls, &ShipSpec::hasStrikeMissiles));
        QVERIFY(checkRules(exampleDesign()).empty());
    }
};

ECHELON_SUITE(DesignFileTest)

} // namespace echelon::test

#include "design_file_test.moc"
