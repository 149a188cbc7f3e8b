#include "core/io/built_in.h"
#include "core/model/roster.h"
#include "core/model/ship_edits.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class RosterTest : public QObject {
    Q_OBJECT

    static std::string deployedIn(const Design& design)
    {
        std::string ids;
        for (const ShipSpec& ship : design.fleet)
            ids += ship.deployed ? ship.id : "";
        return ids;
    }

    static Design mixedFleet()
    {
        return {.budget = 60,
                .fleet = {{.id = "f", .flagship = true, .dp = 10},
                          {.id = "t", .dp = 1, .traits = {HullTrait::Civilian}},
                          {.id = "m", .mothballed = true, .dp = 1},
                          {.id = "s", .dp = 5},
                          {.id = "b", .dp = 40},
                          {.id = "c", .dp = 25},
                          {.id = "o", .dp = 20, .officer = Officer()}}};
    }

private Q_SLOTS:
    void startsWithTheFlagshipTheNamedAndTheBestThatFit()
    {
        Design design = mixedFleet();
        pickRoster(design);
        QCOMPARE(deployedIn(design), "fsco");
        QVERIFY(design.hasRoster);
        design.wings[0].slots = {named({0, 0}, "b"), named({0, 1}, "t"), named({0, 2}, "m")};
        pickRoster(design);
        QCOMPARE(deployedIn(design), "fsb");
        QCOMPARE(deployedDp(design), 55);
    }

    void aFreighterArmedForWarDeploysOnlyByChoice()
    {
        Design design = mixedFleet();
        design.ship("t")->weapons.assign(2, {.size = WeaponSize::Large});
        design.budget = 1000;
        pickRoster(design);
        QVERIFY(!design.ship("t")->deployed && combatRoleOf(*design.ship("t")) != CombatRole::Civilian);
        design.ship("t")->chosenRole = CombatRole::Line;
        pickRoster(design);
        QVERIFY(design.ship("t")->deployed);
    }

    void fittingToTheBudgetKeepsTheTicksThatItCan()
    {
        Design design = mixedFleet();
        for (const char* id : {"t", "m", "s", "c", "o"})
            setDeployed(design, id, false);
        setDeployed(design, "m", true);
        fitRosterToBudget(design);
        QCOMPARE(deployedIn(design), "fsb");
        design.budget = 50;
        fitRosterToBudget(design);
        QCOMPARE(deployedIn(design), "fb");
    }

    void aTypedFigureSurvivesARefreshAndResetsToTheNewValue()
    {
        ShipSpec fresh{.id = "a", .origin = ShipOrigin::Campaign};
        ShipSpec old = fresh;
        typeFigure(old, Figure::MaxSpeed, 70);
        typeFigure(old, Figure::MaxSpeed, 77);
        fresh.figures.maxSpeed = 99;
        keepPlayersChoices(fresh, old);
        QVERIFY(fresh.figures.maxSpeed == 77 && isTyped(fresh, Figure::MaxSpeed));
        resetFigure(fresh, Figure::MaxSpeed);
        QVERIFY(fresh.figures.maxSpeed == 99 && fresh.typedFigures.empty());
    }

    void editedWeaponsSurviveARefreshUnlessTheSlotIsRefitted()
    {
        const auto gun = [](const char* slot, const char* id) { return Weapon{.id = id, .slot = slot}; };
        ShipSpec fresh{.origin = ShipOrigin::Campaign,
                       .weapons = {gun("1", "a"), gun("2", "a"), gun("3", "a")},
                       .fighterWings = {{.count = 3}}};
        ShipSpec old = fresh;
        editArms(old, [](ShipSpec& ship) {
            ship.weapons[0].reload = ship.weapons[1].reload = 9;
            ship.weapons[2] = {.range = 123};
            ship.fighterWings[0].count = 5;
        });
        fresh.weapons[0].range = 1000;
        fresh.weapons[1].id = "b";
        const ShipSpec imported = fresh;

        keepPlayersChoices(fresh, old);
        const std::vector<Weapon> expected{
            {.range = 1000, .reload = 9, .id = "a", .slot = "1"}, gun("2", "b"), {.range = 123}};
        QVERIFY(fresh.weapons == expected);
        QCOMPARE(fresh.fighterWings[0].count, 5);
        resetArms(fresh);
        QVERIFY(fresh == imported);
    }

    void aShipStoredWithoutItsHullsDataStillHasARole()
    {
        const Weapon flak{.pointDefence = true};
        const Weapon missile{.type = WeaponType::Missile, .range = 2500};
        const auto roleOf = [](const char* hull, std::vector<Weapon> weapons, std::size_t bays = 0) {
            return usualCombatRole({.hull = hull,
                                    .size = HullSize::Cruiser,
                                    .weapons = std::move(weapons),
                                    .fighterWings = std::vector<FighterWing>(bays)});
        };
        QCOMPARE(roleOf("", {}), CombatRole::Line);
        QCOMPARE(roleOf("doom", {{}}), CombatRole::Phase);
        QCOMPARE(roleOf("colossus_d", {{}}), CombatRole::Civilian);
        QCOMPARE(roleOf("modded_tanker", {flak}), CombatRole::Civilian);
        QCOMPARE(roleOf("modded", {flak, {}}, 2), CombatRole::Carrier);
        QCOMPARE(roleOf("modded", {flak, {}, missile, missile, missile}), CombatRole::MissileSupport);
    }

    void theBuiltInHullsAreWholeAndOfEveryFightingRole()
    {
        std::string roles;
        for (const ShipSpec& hull : builtInHulls()) {
            roles += keyOf(usualCombatRole(hull)).front();
            QVERIFY(!hull.hullName.empty() && hull.outline.size() > 2);
            for (const Vec2 point : hull.outline)
                QVERIFY(length(point) <= hull.figures.collisionRadius);
            for (const Weapon& weapon : hull.weapons)
                QVERIFY(weapon.fire && !weapon.name.empty());
        }
        QCOMPARE(roles, "FFMLMCLFMCLLC");
    }
};

ECHELON_SUITE(RosterTest)

} // namespace echelon::test

#include "roster_test.moc"
