#include "core/model/roster.h"
#include "core/model/rules.h"
#include "core/model/succession.h"
#include "core/planning/layout.h"
#include "core/text/names.h"
#include "tests/sharing/warships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class FittingTest : public QObject {
    Q_OBJECT

    /// The ids of the matches, with "-" for none.
    static QString matched(const std::vector<Wish>& wishes, const std::vector<ShipSpec>& fleet)
    {
        const Design design{.fleet = fleet};
        QStringList ids;
        for (const ShipSpec* ship : matchByRole(wishes, shipsFreeFor(design, {})))
            ids << (ship ? toQString(ship->id) : QStringLiteral("-"));
        return ids.join(u' ');
    }

private Q_SLOTS:
    void roleGoesBeforeHullAndHullBeforeSize()
    {
        const std::vector fleet{warship("fast", "falcon", HullSize::Cruiser, CombatRole::Flanker),
                                warship("refit", "eagle", HullSize::Cruiser, CombatRole::MissileSupport),
                                warship("small", "enforcer", HullSize::Destroyer, CombatRole::Line),
                                warship("other", "dominator", HullSize::Cruiser, CombatRole::Line),
                                warship("skin", "eagle_xiv", HullSize::Cruiser, CombatRole::Line),
                                warship("same", "Eagle_default_D", HullSize::Cruiser, CombatRole::Line)};
        QCOMPARE(matched(std::vector(7, Wish{CombatRole::Line, HullSize::Cruiser, "eagle"}), fleet),
                 u"same skin other small refit fast -");
    }

    void anEarlierPlaceDoesNotTakeALaterOnesOwnHull()
    {
        QCOMPARE(matched({{CombatRole::Line, HullSize::Cruiser, "champion"},
                          {CombatRole::Line, HullSize::Cruiser, "eagle"}},
                         {warship("e", "eagle", HullSize::Cruiser, CombatRole::Line)}),
                 u"- e");
    }

    void aCarrierNeverStandsInForAGunShip()
    {
        QCOMPARE(matched({{CombatRole::Line, HullSize::Cruiser},
                          {CombatRole::Flanker, HullSize::Cruiser},
                          {CombatRole::Phase, HullSize::Cruiser},
                          {CombatRole::MissileSupport, HullSize::Cruiser}},
                         {warship("a", "heron", HullSize::Cruiser, CombatRole::Carrier),
                          warship("b", "mora", HullSize::Cruiser, CombatRole::Carrier)}),
                 u"- - - a");
    }

    void onlyDeployedWarshipsAreChosen()
    {
        std::vector fleet(5, warship("unfit", "eagle", HullSize::Cruiser, CombatRole::Line));
        fleet[0].deployed = false;
        fleet[1].mothballed = true;
        fleet[2].lost = true;
        fleet[3].flagship = true;
        fleet[4].chosenRole = CombatRole::Civilian;
        QCOMPARE(matched({{CombatRole::Line, HullSize::Cruiser, "eagle"},
                          {CombatRole::Civilian, HullSize::Cruiser, "eagle"}},
                         fleet),
                 u"- -");
    }

    void whatCannotBeFilledSaysWhatItWantsAndIsFilledLater()
    {
        Design design{.fleet = {warship("x", "dominator", HullSize::Cruiser, CombatRole::Line),
                                warship("y", "tempest", HullSize::Frigate, CombatRole::Flanker)}};
        const Design sender = smallSquadron();
        const Adoption adoption = adopt(design, layoutOf(sender, sender.wings[0].slots), 4);
        QCOMPARE(adoption.openSlots, 1);
        QCOMPARE(design.spacing, sender.spacing);
        const auto& slots = design.wings[4].slots;
        QCOMPARE(slots.at(0), named({2, 0}, "y"));
        QVERIFY(slots.at(1).occupant.shipId == "x" && slots[1].isAdmiral &&
                slots[1].tightness == Tightness::Hold);
        QCOMPARE(Names::slot(design, slots.at(2)), u"Open: Carrier, Cruiser, like Heron");
        QCOMPARE(slots.at(3), anyOf({6, 6}, HullSize::Destroyer));

        design.fleet.push_back(warship("z", "drover", HullSize::Destroyer, CombatRole::Carrier));
        fillOpenSlots(design);
        QCOMPARE(slots.at(2), named({5, 3}, "z", Tightness::Lock));
    }

    void aWingLeavesTheOtherWingsTheirSpacingAndTheGroupsTheirShips()
    {
        Design design = smallSquadron();
        Layout layout = layoutOf(design, design.wings[0].slots);
        layout.spacing = {2000, 2000};
        design.ship("wolf")->deployed = false;
        const Design before = design;
        QCOMPARE(adopt(design, layout, 1).otherSpacing, layout.spacing);
        QVERIFY(wishOf(design.wings[1].slots.at(0)));
        design.wings[1] = {};
        QCOMPARE(design, before);
    }

    void aDesignFittedToItsOwnFleetIsUnchanged()
    {
        Design design = smallSquadron();
        design.wings[6].slots = {named({1, 1}, "wolf")};
        design.activeWing = 6;
        Design receiver{.fleet = design.fleet};
        adopt(receiver, layoutOf(design), 0);
        QCOMPARE(receiver, design);
    }

    void lostShipsAreReplacedByRoleOrLeaveOpenSlots()
    {
        Design design = smallSquadron();
        design.ship("eagle")->lost = design.ship("heron")->lost = true;
        design.fleet.push_back(warship("tanker", "phaeton", HullSize::Cruiser, CombatRole::Civilian));
        design.fleet.push_back(warship("new", "champion", HullSize::Cruiser, CombatRole::Line));
        QCOMPARE(bestSuccessor(design, *design.ship("eagle"))->id, "new");

        const auto replacements = replaceLostShips(design);
        QCOMPARE(replacements.size(), 2U);
        QCOMPARE(replacements[0].successor, "new");
        QCOMPARE(replacements[1].successor, "");
        QCOMPARE(design.wings[0].admiralSlot()->occupant.shipId, "new");
        QCOMPARE(design.wings[0].slotAt({5, 3})->vacancy, (Vacancy{CombatRole::Carrier, "heron"}));
        QVERIFY(lostShips(design).empty() && !design.ship("heron"));
    }

    void aShipAtHomeReplacesALostOneWithinTheBudget()
    {
        Design design = smallSquadron();
        design.ship("eagle")->lost = true;
        design.budget = static_cast<int>(deployedDp(design)) + 25;
        for (const auto& [id, dp] : {std::pair("dear", 26), std::pair("spare", 25)}) {
            design.fleet.push_back(warship(id, "champion", HullSize::Cruiser, CombatRole::Line));
            design.fleet.back().dp = dp;
            design.fleet.back().deployed = false;
        }
        QCOMPARE(replaceLostShips(design).at(0).successor, "spare");
        QVERIFY(design.wings[0].slotOf("spare") && design.ship("spare")->deployed &&
                !design.ship("dear")->deployed);
    }

    void everyFitKeepsTheRules()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Design sender = randomDesign(seed, 150);
            Design design = randomDesign(seed + 100, 80);
            adopt(design, layoutOf(sender, sender.wings[0].slots), 2);
            QVERIFY(!hasErrors(checkRules(design)));
            adopt(design, layoutOf(sender), 0);
            QVERIFY(!hasErrors(checkRules(design)));
            for (std::size_t index = 1; index < design.fleet.size(); index += 2)
                design.fleet[index].lost = true;
            replaceLostShips(design);
            QVERIFY(!hasErrors(checkRules(design)));
        }
    }
};

ECHELON_SUITE(FittingTest)

} // namespace echelon::test

#include "fitting_test.moc"
