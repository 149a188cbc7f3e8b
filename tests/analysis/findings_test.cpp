#include "core/analysis/findings.h"
#include "core/base/find.h"
#include "core/sim/deployment.h"
#include "core/sim/simulation.h"
#include "core/text/finding_text.h"
#include "tests/analysis/fleets.h"
#include "tests/analysis/found.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace echelon::test {

class FindingsTest : public QObject {
    Q_OBJECT

    using Ships = std::vector<ShipId>;

    static Design withWing(std::vector<Slot> slots, std::vector<EscortGroup> groups = {})
    {
        Design design = fleetOf(6);
        design.fleet.front().figures.maxSpeed = 30;
        design.spacing = {1000, 1000};
        design.wings[0].slots = std::move(slots);
        design.wings[0].sortSlots();
        design.escortGroups = std::move(groups);
        return design;
    }

    static Simulation flownTo(const Design& design, const Moment& moment)
    {
        Simulation simulation(design, moment.scenario, {});
        while (simulation.step() < moment.step)
            simulation.advance();
        return simulation;
    }

    static QString remedyOf(const Design& design, const std::optional<Finding>& finding)
    {
        return FindingText::remedy(design, finding.value());
    }

    static QStringList worded(const Design& design, const std::vector<Finding>& findings)
    {
        QStringList lines;
        for (const Finding& finding : findings) {
            lines << FindingText::place(design, finding) + QStringLiteral(": ") +
                         FindingText::cause(design, finding) + u' ' + FindingText::remedy(design, finding);
        }
        return lines;
    }

private Q_SLOTS:
    void aSoundDesignHasNone()
    {
        Design design =
            withWing({named({2, 2}, "a"), anyOf({2, 4}, HullSize::Frigate)}, {{"flag", {escort("f")}}});
        design.wings[1].slots = {named({1, 2}, "a"), named({1, 4}, "b")};
        QCOMPARE(worded(design, allFindings(design)), QStringList());
    }

    void brokenRulesAreMended()
    {
        Design twoFlagships = withWing({});
        twoFlagships.ship("a")->flagship = true;
        Design leaderless = withWing({named({0, 0}, "a")});
        leaderless.fleet.front().flagship = false;
        for (const Design& design :
             {twoFlagships, leaderless, withWing({named({0, 0}, "a"), named({0, 1}, "a")}),
              withWing({admiral({0, 0}, "a"), admiral({0, 1}, "b")}), withWing({named({0, 0}, "gone")}),
              withWing({named({0, 0}, "")}), withWing({named({0, 0}, "flag")}),
              withWing({named({0, 0}, "a")}, {{"flag", {escort("a")}}}),
              withWing({}, {{"flag", {escort("")}}})})
            QVERIFY(isCuredByItsFix<problem::BrokenRule>(design));
    }

    void stationsTooClose()
    {
        Design design = withWing({named({0, 0}, "a"), named({0, 1}, "b"), named({1, 0}, "c")});
        design.ship("a")->figures.collisionRadius = design.ship("b")->figures.collisionRadius = 520;
        const Finding finding = found<problem::StationsTooClose>(design).value();
        QVERIFY(finding.ships == (Ships{"a", "b"}));
        QCOMPARE(remedyOf(design, finding), u"Space columns by 1050 su and rows by 1000 su");
        QCOMPARE(FindingText::cause(design, finding),
                 u"The stations of a and b are 1000 su apart, but their hulls need 1040 su.");
        QVERIFY(isCuredByItsFix<problem::StationsTooClose>(design));
        QVERIFY(isCuredByItsFix<problem::StationsTooClose>(withWing({named(centreCell, "a")})));

        design.ship("a")->figures.collisionRadius = 9000;
        QVERIFY(!found<problem::StationsTooClose>(design).value().fix);
    }

    void escortsTooCloseToEachOther()
    {
        for (const EscortRole role : {EscortRole::Support, EscortRole::Brawler, EscortRole::Guard}) {
            EscortGroup group{"flag"};
            for (const char* ship : {"a", "b", "c", "d", "e", "f"})
                group.slots.push_back(escort(ship, role));
            Design design = withWing({}, {group});
            for (ShipSpec& ship : design.fleet)
                ship.figures.collisionRadius = 150;
            QCOMPARE(FindingText::place(design, found<problem::StationsTooClose>(design).value()),
                     u"escorts of flag");
            QVERIFY(isCuredByItsFix<problem::StationsTooClose>(design));
        }
    }

    void anEscortTooSlowForItsShip()
    {
        Design design = withWing({named({2, 3}, "c")}, {{"flag", {escort("a"), escort("b")}}});
        design.ship("b")->figures.maxSpeed = design.ship("c")->figures.maxSpeed = 10;
        QCOMPARE(FindingText::cause(design, found<problem::EscortTooSlow>(design).value()),
                 u"b cannot keep up with flag: top speed 10 against 30.");
        QVERIFY(isCuredByItsFix<problem::EscortTooSlow>(design));
    }

    void shipsTooFarOutAreOneFinding()
    {
        Design design = withWing({named({0, 0}, "a"), named({0, 6}, "b")});
        design.ship("a")->figures.maxSpeed = 50;
        QVERIFY(remedyOf(design, found<problem::LagsInTurn>(design)).startsWith(u"Move a to "));
        QVERIFY(isCuredByItsFix<problem::LagsInTurn>(design));

        design.ship("b")->figures.maxSpeed = 50;
        design.wings[1] = design.wings[0];
        // At 60 su/s, 75 s are enough for a station 3182 su out, which the corner is at a spacing of 750.
        const std::vector<Finding> findings = quickFindings(design, RuleSet::Released);
        QCOMPARE(findings.size(), 1U);
        QVERIFY(remedyOf(design, findings.front()).startsWith(u"Reduce the spacing to 7"));
        QVERIFY(isCuredByItsFix<problem::LagsInTurn>(design));
    }

    void classSlots()
    {
        Design gaps = withWing({anyOf({2, 2}, HullSize::Cruiser)});
        gaps.wings[1] = gaps.wings[0];
        QCOMPARE(found<problem::ClassSlotUnfilled>(gaps).value().as<problem::ClassSlotUnfilled>()->slotCount,
                 2);
        QVERIFY(isCuredByItsFix<problem::ClassSlotUnfilled>(gaps));

        const Design design = withWing({anyOf({2, 2}, HullSize::Frigate)}, {{"flag", {escort("a")}}});
        const Finding finding = found<problem::ClassSlotTakesEscort>(design).value();
        QVERIFY(finding.ships == Ships{"a"});
        QCOMPARE(remedyOf(design, finding), u"Give the slot to b");
        QVERIFY(isCuredByItsFix<problem::ClassSlotTakesEscort>(design));
        QVERIFY(!found<problem::ClassSlotTakesEscort>(design, RuleSet::Documented));
    }

    void anAdmiralThatWillNotLead()
    {
        Design design = withWing({admiral({2, 2}, "a")});
        QVERIFY(isCuredByItsFix<problem::AdmiralWillNotLead>(design));
        QVERIFY(!found<problem::AdmiralWillNotLead>(design, RuleSet::Documented));
        design.fleet.front().flagship = false;
        QVERIFY(!found<problem::AdmiralWillNotLead>(design));
    }

    void aSupportWithNothingToFire()
    {
        Design design = withWing({}, {{"flag", {escort("a", EscortRole::Support)}}});
        design.ship("a")->weapons = {{.range = 400, .pointDefence = true}, {.range = 0}};
        QVERIFY(isCuredByItsFix<problem::SupportUnarmed>(design));
        design.ship("a")->fighterWings.emplace_back();
        QVERIFY(!found<problem::SupportUnarmed>(design));
    }

    void anEscortStationOnACell()
    {
        Design design = withWing({named({4, 3}, "b")}, {{"flag", {escort("a", EscortRole::Support)}}});
        design.spacing.row = 600;
        QVERIFY(found<problem::EscortOnCell>(design).value().ships == (Ships{"a", "b"}));
        QVERIFY(isCuredByItsFix<problem::EscortOnCell>(design));
    }

    void aCollisionIsShownAsItHappens()
    {
        const Finding finding = found<problem::SwitchCollides>(headOn()).value();
        QVERIFY(finding.ships == (Ships{"a", "b"}));
        QCOMPARE(FindingText::place(headOn(), finding), u"W1→W2");
        QCOMPARE(flownTo(headOn(), *finding.moment).contacts().hullsBegun().size(), 1U);
    }

    void aShipThatNeverSettles()
    {
        // No tightness can help a ship without engines, so no fix is offered.
        Design design = headOn();
        design.wings[1].slots = {named({1, 2}, "a", Tightness::Lock)};
        design.ship("a")->figures.acceleration = 0;
        design.ship("a")->figures.deceleration = 0;
        const Finding finding = found<problem::NeverSettles>(design).value();
        QVERIFY(finding.ships == Ships{"a"} && !finding.fix);
    }

    void aLooserLeashSettlesACrowdedShip()
    {
        // The mod pushes the ship off its station, by more than a LOCK allows but less than a DEFEND.
        Design design = withWing({named({2, 3}, "a", Tightness::Lock)});
        design.spacing.row = minSpacing;
        design.ship("a")->figures.collisionRadius = 250;
        QVERIFY(isCuredByItsFix<problem::NeverSettles>(design));
    }

    void aHugeDesignIsNotFlown()
    {
        Design design = headOn();
        for (int index = 0; index < 4500; ++index) {
            design.fleet.push_back({.id = "p" + std::to_string(index)});
            design.escortGroups.push_back({design.fleet.back().id});
        }
        QCOMPARE(found<problem::SwitchesNotFlown>(design).value().as<problem::SwitchesNotFlown>()->leftOut,
                 2);
    }

    void everyFindingIsWordedAndEveryFixKeepsTheRules()
    {
        int fixes = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Design design = randomDesign(seed, 60);
            Design allFixed = design;
            for (const Finding& finding : quickFindings(design, allOf<RuleSet>()[seed % 2])) {
                const QString text =
                    FindingText::place(design, finding) + FindingText::cause(design, finding);
                QVERIFY(text.endsWith(u'.') && !text.contains(QRegularExpression(QStringLiteral("%[0-9]"))));
                if (finding.fix) {
                    QVERIFY(!FindingText::remedy(design, finding).isEmpty());
                    applyFix(allFixed, *finding.fix);
                    QVERIFY(!hasErrors(checkRules(allFixed)));
                    ++fixes;
                }
            }
        }
        QVERIFY(fixes > 40);
    }

    void earlierDrillsNeverChangeTheResult()
    {
        Design design = scatteredFleet(5, 7, 3);
        FlownFindings earlier = flownFindings(design, RuleSet::Released).value();
        const std::vector<std::function<void()>> edits{
            [&] { design.wings[2].slots.front().tightness = Tightness::Lock; },
            [&] { design.wings[1].slots.pop_back(); },
            [&] {
                design.wings[3].slots = {anyOf({6, 0}, HullSize::Cruiser)};
            },
            [&] { design.spacing.row += 100; },
            [&] { design.fleet[1].figures.acceleration = design.fleet[1].figures.deceleration = 0.01; },
            [&] { design.wings[0].slots.pop_back(); },
            [&] { design.escortGroups.clear(); }};
        for (const auto& edit : edits) {
            edit();
            const FlownFindings afresh = flownFindings(design, RuleSet::Released).value();
            earlier = flownFindings(design, RuleSet::Released, {}, earlier).value();
            QVERIFY(!afresh.table.drills.empty());
            QCOMPARE(earlier.table, afresh.table);
            QCOMPARE(worded(design, earlier.findings), worded(design, afresh.findings));
        }
        QVERIFY(worded(design, earlier.findings).join(u' ').contains(u"still not at rest"));
        QCOMPARE(flownFindings(design, RuleSet::Documented, {}, earlier).value().table,
                 flownFindings(design, RuleSet::Documented).value().table);
    }

    void anEditToOneWingLeavesTheOtherDrills()
    {
        const Design before = referenceFleet("patrol");
        FlownFindings marked = flownFindings(before, RuleSet::Released).value();
        for (DrillResult& drill : marked.table.drills)
            drill.shipSteps = -1;
        Design after = before;
        after.wings[2].slots.front().tightness = Tightness::Lock;
        const FlownFindings findings = flownFindings(after, RuleSet::Released, {}, marked).value();
        QCOMPARE(findings.table.drills.size(), 6U);
        for (const DrillResult& drill : findings.table.drills)
            QCOMPARE(drill.shipSteps == -1, drill.wings.from != 2 && drill.wings.to != 2);
    }

    void aDrillIsFlownAgainIfAnotherWingMovesItsReserve()
    {
        Design shallow = withWing({named({3, 2}, "a"), named({3, 4}, "b")});
        shallow.wings[1].slots = {named({2, 3}, "a"), named({2, 4}, "c")};
        shallow.wings[2].slots = {named({2, 2}, "a")};
        shallow = withDeployedShipsOnly(shallow, RuleSet::Released);
        Design edited = shallow;
        edited.wings[2].slots.front().cell = {1, 2};
        QVERIFY(contains(unchangedDrills(shallow, edited, RuleSet::Released), WingPair{0, 1}));
        edited.wings[2].slots.front().cell = {6, 2};
        QVERIFY(!contains(unchangedDrills(shallow, edited, RuleSet::Released), WingPair{0, 1}));
    }

    void stoppedFindingsGiveNothing()
    {
        std::stop_source stopper;
        stopper.request_stop();
        QVERIFY(!flownFindings(headOn(), RuleSet::Released, {stopper.get_token()}));
    }
};

ECHELON_SUITE(FindingsTest)

} // namespace echelon::test

#include "findings_test.moc"
