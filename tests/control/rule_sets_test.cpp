#include "tests/control/rig.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class RuleSetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheDocumentedAdmiralLeadsBesideTheFlagship()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {admiral({0, 0}, "a")};
        design.wings[1].slots = {admiral({0, 0}, "b")};
        Rig released(design, RuleSet::Released);
        QCOMPARE(released.controller().commander(), released.indexOf("flag"));
        QVERIFY(!released.slotShip("a"));

        Rig documented(design, RuleSet::Documented);
        QCOMPARE(documented.controller().commander(), documented.indexOf("a"));
        documented.frame({.wing = 1});
        QCOMPARE(documented.controller().commander(), documented.indexOf("b"));
    }

    void onlyReleasedClassSlotsTakeEscorts()
    {
        Design design = fleetOf(3);
        design.wings[0].slots = {anyOf({0, 0}, HullSize::Frigate)};
        design.escortGroups = {{"a", {escort("b")}}};
        QVERIFY(Rig(design, RuleSet::Released).slotShip("a"));
        QVERIFY(Rig(design, RuleSet::Documented).slotShip("c"));
    }

    void onlyDocumentedRulesBindLateArrivals()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = design.wings[1].slots = {named({0, 0}, "a")};
        design.escortGroups = {{"flag", {escort("b")}}};
        for (const RuleSet rules : allOf<RuleSet>()) {
            Rig rig(design, rules);
            rig.ship("a").presence = rig.ship("b").presence = Presence::NotDeployed;
            rig.frame();
            rig.ship("a").presence = rig.ship("b").presence = Presence::Alive;
            rig.controller().noteArrivals(rig.world());
            QCOMPARE(rig.slotShip("a") != nullptr, rules == RuleSet::Documented);
            rig.frame({.wing = 1});
            QVERIFY(rig.slotShip("a"));
            QCOMPARE(rig.escort("b") != nullptr, rules == RuleSet::Documented);
        }
    }

    void withoutACommanderNoOneIsSteered()
    {
        Design design = fleetOf(2);
        design.fleet[0].flagship = false;
        design.wings[0].slots = {named({0, 0}, "a")};
        design.escortGroups = {{"flag", {escort("b")}}};
        Rig rig(design, RuleSet::Released);
        rig.frame({.wing = 1});
        QVERIFY(rig.orders("a").given.isEmpty() && rig.orders("b").given.isEmpty());
    }
};

ECHELON_SUITE(RuleSetsTest)

} // namespace echelon::test

#include "rule_sets_test.moc"
