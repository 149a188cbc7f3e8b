#include "core/model/rules.h"
#include "core/planning/fleet_mapping.h"
#include "core/saves/mod_config.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class FleetMappingTest : public QObject {
    Q_OBJECT

    static Design campaignWith(std::vector<ShipSpec> fleet)
    {
        for (ShipSpec& ship : fleet)
            ship.origin = ShipOrigin::Campaign;
        return {.hasRoster = true, .fleet = std::move(fleet), .campaign = {"p_1", "Ida"}};
    }

private Q_SLOTS:
    void refreshingKeepsTheLayoutAndFlagsLostShips()
    {
        Design design{.hasRoster = true, .fleet = campaignWith(fleetOf(3).fleet).fleet};
        design.wings[0].slots = {named({0, 0}, "a"), named({0, 1}, "b"), named({0, 2}, "sold")};
        const auto wings = design.wings;
        const Design imported = campaignWith({{.id = "a", .name = "Refitted"}, {.id = "new"}});
        QVERIFY(!sharesCampaign(design, imported));

        refreshFleet(design, imported);
        QVERIFY(sharesCampaign(design, imported));
        QCOMPARE(design.wings, wings);
        QCOMPARE(design.fleet,
                 campaignWith({imported.fleet[0], {.id = "new"}, {.id = "b", .lost = true}}).fleet);
        QCOMPARE(lostShips(design), (std::vector<ShipId>{"b", "sold"}));

        refreshFleet(design, campaignWith({{.id = "a"}, {.id = "b"}}));
        QCOMPARE(lostShips(design), std::vector<ShipId>{"sold"});
    }

    void refreshingKeepsTicksRolesAndTypedFigures()
    {
        Design design = campaignWith({{.id = "home", .deployed = false}, {.id = "a", .dp = 230}});
        design.fleet[1].chosenRole = CombatRole::Phase;
        design.fleet[1].figures.maxSpeed = 77;
        design.fleet[1].typedFigures = {{Figure::MaxSpeed, 50}};
        Design imported = campaignWith(
            {{.id = "home"}, {.id = "a", .dp = 230}, {.id = "big", .dp = 11}, {.id = "small", .dp = 10}});
        imported.fleet[1].figures.maxSpeed = 60;
        refreshFleet(design, imported);

        QVERIFY(!design.ship("home")->deployed && !design.ship("big")->deployed &&
                design.ship("small")->deployed);
        QCOMPARE(design.ship("a")->chosenRole, CombatRole::Phase);
        QCOMPARE(design.ship("a")->figures.maxSpeed, 77);
        QCOMPARE(design.ship("a")->typedFigures, (std::vector<TypedFigure>{{Figure::MaxSpeed, 60}}));
    }

    void aShipAddedByHandStaysEvenIfTheCampaignTakesItsId()
    {
        Design design{.fleet = {{.id = "a", .name = "Mine"}}};
        design.wings[0].slots = {named({0, 0}, "a")};
        refreshFleet(design, campaignWith({{.id = "a", .name = "Theirs"}}));
        QCOMPARE(design.ship("a")->name, "Theirs");
        QCOMPARE(design.ship(design.wings[0].slots[0].occupant.shipId)->name, "Mine");
        QVERIFY(lostShips(design).empty());
    }

    void aStandInDoesNotReplaceKnownFigures()
    {
        Design design = campaignWith({{.id = "a", .hull = "h", .size = HullSize::Capital}});
        const Design before = design;
        refreshFleet(design, campaignWith({{.id = "a", .hull = "h", .standIn = true}}));
        QCOMPARE(design, before);
    }

    void refreshingKeepsWhatScenariosNameAndThePlayersBattleFigures()
    {
        Design design = campaignWith({{.id = "a", .manual = ManualHull()}, {.id = "b"}});
        design.scenarios = {{.plans = {{.ship = "a", .plan = {.escortTarget = "b"}}}}};
        refreshFleet(design, campaignWith({{.id = "a"}}));
        QVERIFY(design.fleet.at(0).manual);
        QCOMPARE(lostShips(design), std::vector<ShipId>{"b"});
    }

    void mappingCarriesScenariosAlong()
    {
        Design design = fleetOf(1);
        design.scenarios = {{.groups = {{.ships = {{.spec = {.id = "e1"}, .plan = {.killTarget = "flag"}}}}},
                             .plans = {{.ship = "a", .plan = {.killTarget = "e1"}}}}};
        // The hostile's id is a ship's in this campaign.
        mapOntoFleet(design, campaignWith({{.id = "e0", .flagship = true}, {.id = "e1"}}));

        const Scenario& scenario = design.scenarios.at(0);
        const Hostile& hostile = scenario.groups.at(0).ships.at(0);
        QCOMPARE(hostile.plan.killTarget, "e0");
        QCOMPARE(scenario.plans.at(0).ship, "e1");
        QCOMPARE(scenario.plans.at(0).plan.killTarget, hostile.spec.id);
        QVERIFY(checkRules(design).empty());
    }

    void aSuccessorTakesOverInScenarios()
    {
        Design design = fleetOf(2);
        design.scenarios = {{.plans = {{.ship = "a", .plan = {.skill = 9}}, {.ship = "b"}}},
                            {.plans = {{.ship = "b", .plan = {.escortTarget = "a"}},
                                       {.ship = "flag", .plan = {.escortTarget = "a"}}}}};
        replaceShip(design, "a", "b");
        QCOMPARE(design.scenarios[0].plans, (std::vector<FriendlyPlan>{{.ship = "b", .plan = {.skill = 9}}}));
        QCOMPARE(design.scenarios[1].plans,
                 (std::vector<FriendlyPlan>{{.ship = "b"}, {.ship = "flag", .plan = {.escortTarget = "b"}}}));
    }

    void replacesAShipInEveryWing()
    {
        Design design = fleetOf(3);
        design.ship("a")->lost = true;
        design.wings[0].slots = {admiral({0, 0}, "a"), named({1, 1}, "b")};
        design.wings[4].slots = {named({2, 2}, "a", Tightness::Lock)};
        design.wings[5].slots = {named({1, 1}, "b")};
        replaceShip(design, "a", "b");
        QCOMPARE(design.wings[0].slots, std::vector{admiral({0, 0}, "b")});
        QCOMPARE(design.wings[4].slots, std::vector{named({2, 2}, "b", Tightness::Lock)});
        QCOMPARE(design.wings[5].slots.size(), 1U);
        QVERIFY(!design.ship("a"));
    }

    void replacesAnEscort()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {named({0, 0}, "b")};
        design.escortGroups = {{"flag", {escort("a", EscortRole::Brawler)}}};
        replaceShip(design, "a", "b");
        QCOMPARE(design.escortGroups[0].slots, std::vector{escort("b", EscortRole::Brawler)});
        QVERIFY(design.wings[0].slots.empty() && design.ship("a"));
    }

    void mapsByHullAndThenBySize()
    {
        Design design = fleetOf(3);
        design.ship("b")->hull = "skiff";
        design.wings[0].slots = {named({0, 0}, "a"), named({0, 1}, "b"), named({0, 2}, "c"),
                                 named({3, 3}, "flag")};
        const Design imported = campaignWith({{.id = "mine", .flagship = true},
                                              {.id = "a", .hull = "skiff"},
                                              {.id = "b"},
                                              {.id = "c", .size = HullSize::Capital}});

        QCOMPARE(mapOntoFleet(design, imported),
                 (std::map<ShipId, ShipId>{{"a", "b"}, {"b", "a"}, {"flag", "mine"}}));
        QCOMPARE(design.wings[0].slots[0], named({0, 0}, "b"));
        QCOMPARE(design.wings[0].slots[2].occupant, Occupant{.shipClass = HullSize::Frigate});
        QCOMPARE(design.wings[0].slots[2].vacancy, Vacancy{CombatRole::Flanker});
        QVERIFY(lostShips(design).empty());
        QCOMPARE(design.campaign, imported.campaign);
    }

    void takesInGameEditsButKeepsWingNames()
    {
        Design design = fleetOf(1);
        design.wings[0] = {"Wedge", {named({0, 0}, "a")}};
        Formations live{.spacing = {700, 800}};
        live.wings[0].slots = {named({1, 1}, "a")};
        takeFormations(design, live);
        QCOMPARE(design.wings[0], (Wing{"Wedge", {named({1, 1}, "a")}}));
        QCOMPARE(design.spacing, live.spacing);
    }

    void everyEditKeepsTheRules()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Design design = randomDesign(seed, 150);
            for (std::size_t index = 1; index < design.fleet.size(); ++index) {
                replaceShip(design, design.fleet[index * seed % design.fleet.size()].id,
                            design.fleet[index].id);
                QVERIFY(!hasErrors(checkRules(design)));
            }
            mapOntoFleet(design, randomDesign(seed + 1, 60));
            QVERIFY(!hasErrors(checkRules(design)));
            refreshFleet(design, randomDesign(seed + 2, 60));
            QVERIFY(!hasErrors(checkRules(design)));
        }
    }
};

ECHELON_SUITE(FleetMappingTest)

} // namespace echelon::test

#include "fleet_mapping_test.moc"
