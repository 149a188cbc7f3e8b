#include "core/analysis/spacing.h"
#include "core/io/design_file.h"
#include "core/model/wing_edits.h"
#include "tests/analysis/fleets.h"
#include "tests/analysis/gunships.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace echelon::test {

class CoverTest : public QObject {
    Q_OBJECT

    static Design abreast() { return gunships(2, {named({3, 2}, "a"), named({3, 4}, "b")}); }
    static Design astern() { return gunships(2, {named({2, 3}, "a"), named({4, 3}, "b")}); }

    static double fireOfLoneShip(std::vector<Weapon> weapons, Vec2 point)
    {
        Design design = gunships(0);
        design.fleet.front().weapons = std::move(weapons);
        return Cover(design, 0).fireAt(point).delivered;
    }

private Q_SLOTS:
    void anEnemyStopsAtFightingRangeOfTheFirstHull()
    {
        const Design design = astern();
        const Cover cover(design, 0);
        const Approach& ahead = cover.rose()[0];
        QCOMPARE(ahead.point, (Vec2{0, 500 + 100 + fightingRange}));
        QCOMPARE(cover.stations()[ahead.metFirst].ship->id, "a");
        QCOMPARE(cover.stations()[cover.rose()[9].metFirst].ship->id, "flag");
        QCOMPARE(cover.stations()[cover.rose()[18].metFirst].ship->id, "b");
    }

    void aLineBeatsAColumnAhead()
    {
        const Design line = abreast();
        const Design column = astern();
        QCOMPARE(Cover(line, 0).rose()[0].fire, (Fire{300, 0}));
        // The flagship is just in range but behind "a", and "b" is out of range.
        QCOMPARE(Cover(column, 0).rose()[0].fire, (Fire{100, 100}));
        QVERIFY(Cover(line, 0).figures().ahead > Cover(column, 0).figures().ahead);
        QVERIFY(Cover(line, 0).figures().port < Cover(column, 0).figures().port);
    }

    void shipsFarApartFightAlone()
    {
        Design design = abreast();
        design.spacing.column = 1500;
        QCOMPARE(Cover(design, 0).figures().ahead, 100.0);
    }

    void aFriendBlocksGunsButNotGuidedMissiles()
    {
        Design design = astern();
        design.fleet.front().weapons.push_back(guidedMissileOf(2000, 30));
        const Cover cover(design, 0);
        const std::vector<ShipFire> ships = cover.whoFiresAt({0, 900});
        QCOMPARE(ships.size(), 2U);
        QCOMPARE(ships[0].fire, (Fire{100, 0}));
        QCOMPARE(ships[1].fire, (Fire{30, 100}));
        QCOMPARE(ships[1].blocker, ships[0].ship);
        // The line to (x, 900) passes 500x / hypot(x, 900) from "a": 97 su for 178, and 103 su for 190.
        QCOMPARE(cover.fireFrom(0, {178, 900}).fire, (Fire{30, 100}));
        QCOMPARE(cover.fireFrom(0, {190, 900}).fire, (Fire{130, 0}));
        QCOMPARE(cover.fireFrom(0, {0, 300}).fire, (Fire{130, 0}));
    }

    void aShipTurnsItsBestArcToTheEnemy()
    {
        const std::vector broadsides{gunOf(800, 200, 90, 60), gunOf(800, 150, 70, 60),
                                     gunOf(800, 300, -90, 60), gunOf(800, 50, 0, 10),
                                     guidedMissileOf(800, 5)};
        for (const Vec2 point : {Vec2{0, 700}, Vec2{700, 0}, Vec2{0, -700}})
            QCOMPARE(fireOfLoneShip(broadsides, point), 355.0);
    }

    void rangeRunsFromTheSlot()
    {
        Weapon bowGun = gunOf(500, 100, 0, 5);
        bowGun.place = {80, 300};
        QCOMPARE(fireOfLoneShip({bowGun}, {0, 479}), 100.0);
        QCOMPARE(fireOfLoneShip({bowGun}, {0, 481}), 0.0);
    }

    void ammunitionIsSpreadOverAMinute()
    {
        Weapon torpedo = gunOf(1200, 4000);
        torpedo.ammo = 3;
        QCOMPARE(fireOfLoneShip({torpedo}, {0, 500}), 200.0);
        torpedo.fire->ammoPerSecond = 0.1;
        QCOMPARE(fireOfLoneShip({torpedo}, {0, 500}), 600.0);
        torpedo.ammo = 1000;
        QCOMPARE(fireOfLoneShip({torpedo}, {0, 500}), 4000.0);
    }

    void pointDefenceKeepsItsArcs()
    {
        Design design = abreast();
        Weapon flak = gunOf(450, 70, 90, 90);
        flak.pointDefence = true;
        design.fleet.front().weapons = {flak};
        const Cover cover(design, 0);
        QCOMPARE(cover.pointDefenceAt({-300, 100}), 70.0);
        QCOMPARE(cover.pointDefenceAt({300, 100}), 0.0);
        QCOMPARE(cover.pointDefenceAt({-460, 0}), 0.0);
        QCOMPARE(cover.fireFrom(0, {-300, 100}).fire, Fire());
        QCOMPARE(cover.figures().shipsUnderUmbrella, 1);
    }

    void onlyShipsThatTheWingHoldsCount()
    {
        Design design = gunships(6, {named({3, 2}, "a"), named({3, 4}, "b")});
        design.escortGroups = {{"flag", {escort("c")}}, {"d", {escort("e")}}};
        design.ship("b")->deployed = false;
        const Cover cover(design, 0);
        std::string ids;
        for (const Station& station : cover.stations())
            ids += station.ship->id + ' ';
        QCOMPARE(ids, "flag a c ");
        QCOMPARE(cover.figures().dp, 30.0);
    }

    void anEscortPackageLengthensGuns()
    {
        Design design = abreast();
        design.fleet.front().size = HullSize::Capital;
        design.ship("b")->battleEffects.hasEscortPackage = true;
        const Cover cover(design, 0);
        QCOMPARE(cover.fireAt({1690, 0}).delivered, 100.0);
        QCOMPARE(cover.fireAt({1710, 0}).delivered, 0.0);
        QCOMPARE(cover.fireAt({-1690, 0}).delivered, 0.0);

        // Moved away, it must not keep the battery that it had.
        design.spacing.column = 2000;
        QCOMPARE(respaced(cover, design.spacing).fireAt({3100, 0}).delivered, 0.0);
        QCOMPARE(respaced(cover, design.spacing).figures(), Cover(design, 0).figures());
    }

    void aCarrierInFrontIsCounted()
    {
        Design design = astern();
        design.ship("b")->fighterWings.emplace_back();
        QCOMPARE(Cover(design, 0).figures().softShipsInFront, 0);
        design.ship("a")->fighterWings.emplace_back();
        QCOMPARE(Cover(design, 0).figures().softShipsInFront, 1);
    }

    void mirroredWingsGiveMirroredRoses()
    {
        for (const char* name : {"armada", "patrol", "task-force"}) {
            Design design = referenceFleet(name);
            design.escortGroups.clear();
            for (ShipSpec& ship : design.fleet)
                ship.weapons = {{.range = 1400}, {.type = WeaponType::Missile, .range = 2500, .ammo = 12}};
            Design mirrored = design;
            transformWing(mirrored.wings[0], Symmetry::MirrorSides);
            const Rose rose = Cover(design, 0).rose();
            const Rose other = Cover(mirrored, 0).rose();
            for (int index = 0; index < roseSize; ++index) {
                QVERIFY(rose[index].fire.delivered > 0);
                QCOMPARE(rose[index].fire.delivered, other[(roseSize - index) % roseSize].fire.delivered);
            }
        }
    }

    void anEmptyDesignHasNoFire() { QCOMPARE(Cover(Design(), 0).figures(), CoverFigures()); }

    void theCommandGivesTheRose()
    {
        Design design = abreast();
        for (ShipSpec& ship : design.fleet)
            ship.weapons = {{.range = 1000}};
        const double gun = fireOf(design.fleet[0].weapons[0], HullSize::Cruiser).damagePerSecond;
        const Scratch scratch;
        const QString file = scratch.path("in.json");
        saveDesign(design, file);

        const QJsonArray bearings = runCli("cover {} --wing 1 --json", {file}).json()[u"bearings"].toArray();
        QCOMPARE(bearings.size(), 36);
        QCOMPARE(bearings[0][u"firepower"].toDouble(), 3 * gun);
        QCOMPARE(bearings[9][u"bearing"].toInt(), 90);
        QCOMPARE(bearings[9][u"metFirst"].toString(), u"b");
        QCOMPARE(runCli("cover {} --spacing 1500:1500 --json", {file}).json()[u"ahead"].toDouble(), gun);
        QVERIFY(runCli("cover {} --at 0:900", {file}).out.contains(u"blocked by b"));
        QCOMPARE(runCli("cover {} --wing 10", {file}).exitCode, 2);
    }
};

ECHELON_SUITE(CoverTest)

} // namespace echelon::test

#include "cover_test.moc"
