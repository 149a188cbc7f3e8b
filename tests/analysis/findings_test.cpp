#include "core/analysis/findings.h"
#include "core/base/find.h"
#include "core/sim/deployment.h"
#include "core/sim/ship_status.h"
#include "core/text/finding_text.h"
#include "tests/analysis/fleets.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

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

    static std::optional<Finding> found(const Design& design, FindingKind kind,
                                        RuleSet rules = RuleSet::Released)
    {
        std::vector<Finding> findings = quickFindings(design, rules);
        std::ranges::copy(flownFindings(design, rules).value().findings, std::back_inserter(findings));
        const Finding* finding = findBy(findings, &Finding::kind, kind);
        return finding ? std::optional(*finding) : std::nullopt;
    }

    static bool isCuredByItsFix(Design design, FindingKind kind)
    {
        applyFix(design, found(design, kind).value().fix.value());
        return !found(design, kind) && !hasErrors(checkRules(design));
    }

    static Simulation flownTo(const Design& design, const Moment& moment)
    {
        Simulation simulation(design, moment.scenario, {});
        while (simulation.step() < moment.step)
            simulation.advance();
        return simulation;
    }

    static bool isOffStationAtItsMoment(const Design& design, const Finding& finding)
    {
        const Simulation simulation = flownTo(design, finding.moment.value());
        const ShipIndex ship = simulation.controller().binder().indexOf(finding.ships.front());
        const ShipStatus status = shipStatuses(simulation)[ship];
        return distance(*status.station, simulation.world()[ship].position) > status.leash().outer;
    }

private Q_SLOTS:
    void aSoundDesignHasNone()
    {
        Design design =
            withWing({named({2, 2}, "a"), anyOf({2, 4}, HullSize::Frigate)}, {{"flag", {escort("f")}}});
        design.wings[1].slots = {named({1, 2}, "a"), named({1, 4}, "b")};
        for (const FindingKind kind : allOf<FindingKind>())
            QVERIFY2(!found(design, kind), keyOf(kind).data());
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
            QVERIFY(isCuredByItsFix(design, FindingKind::BrokenRule));
    }

    void stationsTooClose()
    {
        Design design = withWing({named({0, 0}, "a"), named({0, 1}, "b"), named({1, 0}, "c")});
        design.ship("a")->figures.collisionRadius = design.ship("b")->figures.collisionRadius = 520;
        const Finding finding = found(design, FindingKind::StationsTooClose).value();
        QVERIFY(finding.ships == (Ships{"a", "b"}));
        QVERIFY(finding.fix == Fix(fix::SetSpacing{{1050, 1000}}));
        QCOMPARE(FindingText::cause(design, finding),
                 u"The stations of a and b are 1000 su apart, but their hulls need 1040 su.");
        QVERIFY(isCuredByItsFix(design, FindingKind::StationsTooClose));
        QVERIFY(isCuredByItsFix(withWing({named(centreCell, "a")}), FindingKind::StationsTooClose));

        design.ship("a")->figures.collisionRadius = 3900;
        QVERIFY(!found(design, FindingKind::StationsTooClose).value().fix);
    }

    void escortsTooCloseToEachOther()
    {
        EscortGroup group{"flag"};
        for (const char* ship : {"a", "b", "c", "d"})
            group.slots.push_back(escort(ship, EscortRole::Support));
        QCOMPARE(found(withWing({}, {group}), FindingKind::StationsTooClose).value().ships.size(), 4U);
    }

    void aShipTooSlowForItsLeader()
    {
        for (Design design : {withWing({named({2, 3}, "a"), named({2, 4}, "b")}),
                              withWing({}, {{"flag", {escort("a"), escort("b")}}})}) {
            design.ship("b")->figures.maxSpeed = 10;
            const Finding finding = found(design, FindingKind::TooSlow).value();
            QVERIFY(finding.ships == Ships{"b"} && finding.leader == "flag");
            QVERIFY(isOffStationAtItsMoment(design, finding));
        }
    }

    void aShipTooFarOutForATurn()
    {
        Design design = withWing({named({0, 0}, "a")});
        design.ship("a")->figures.maxSpeed = 50;
        QVERIFY(isOffStationAtItsMoment(design, found(design, FindingKind::LagsInTurn).value()));
        QVERIFY(isCuredByItsFix(design, FindingKind::LagsInTurn));

        design.ship("a")->manual = ManualHull{.hullSpeed = 0};
        QVERIFY(found(design, FindingKind::TooSlow) && !found(design, FindingKind::LagsInTurn));
    }

    void classSlots()
    {
        QVERIFY(
            isCuredByItsFix(withWing({anyOf({2, 2}, HullSize::Cruiser)}), FindingKind::ClassSlotUnfilled));

        const Design design = withWing({anyOf({2, 2}, HullSize::Frigate)}, {{"flag", {escort("a")}}});
        const Finding finding = found(design, FindingKind::ClassSlotTakesEscort).value();
        QVERIFY(finding.ships == Ships{"a"} && finding.fix == Fix(fix::NameShip{0, {2, 2}, "b"}));
        QVERIFY(isCuredByItsFix(design, FindingKind::ClassSlotTakesEscort));
        QVERIFY(!found(design, FindingKind::ClassSlotTakesEscort, RuleSet::Documented));
    }

    void anAdmiralThatWillNotLead()
    {
        Design design = withWing({admiral({2, 2}, "a")});
        QVERIFY(isCuredByItsFix(design, FindingKind::AdmiralWillNotLead));
        QVERIFY(!found(design, FindingKind::AdmiralWillNotLead, RuleSet::Documented));
        design.fleet.front().flagship = false;
        QVERIFY(!found(design, FindingKind::AdmiralWillNotLead));
    }

    void aSupportWithNothingToFire()
    {
        Design design = withWing({}, {{"flag", {escort("a", EscortRole::Support)}}});
        design.ship("a")->weapons = {{.range = 400, .pointDefence = true}, {.range = 0}};
        QVERIFY(isCuredByItsFix(design, FindingKind::SupportUnarmed));
        design.ship("a")->fighterWings.emplace_back();
        QVERIFY(!found(design, FindingKind::SupportUnarmed));
    }

    void anEscortStationOnACell()
    {
        Design design = withWing({named({4, 3}, "b")}, {{"flag", {escort("a", EscortRole::Support)}}});
        design.spacing.row = 600;
        QVERIFY(found(design, FindingKind::EscortOnCell).value().ships == (Ships{"a", "b"}));
        QVERIFY(isCuredByItsFix(design, FindingKind::EscortOnCell));
    }

    void aCollisionIsShownAsItHappens()
    {
        const Finding finding = found(headOn(), FindingKind::SwitchCollides).value();
        QVERIFY(finding.ships == (Ships{"a", "b"}));
        QCOMPARE(FindingText::place(headOn(), finding), u"W1→W2");
        QCOMPARE(flownTo(headOn(), *finding.moment).contacts().begun().size(), 1U);
    }

    void aShipThatNeverSettles()
    {
        // No tightness can help a ship without engines, so no fix is offered.
        Design design = headOn();
        design.wings[1].slots = {named({1, 2}, "a", Tightness::Lock)};
        design.ship("a")->figures.acceleration = 0;
        design.ship("a")->figures.deceleration = 0;
        const Finding finding = found(design, FindingKind::NeverSettles).value();
        QVERIFY(finding.ships == Ships{"a"} && !finding.fix);
    }

    void aLooserLeashSettlesACrowdedShip()
    {
        // The mod pushes the ship off its station, by more than a LOCK allows but less than a DEFEND.
        Design design = withWing({named({2, 3}, "a", Tightness::Lock)});
        design.spacing.row = minSpacing;
        design.ship("a")->figures.collisionRadius = 250;
        QVERIFY(isCuredByItsFix(design, FindingKind::NeverSettles));
    }

    void slowShipsAreNamedOnceForAllWings()
    {
        Design design = withWing({named({2, 3}, "a")});
        design.wings[1] = design.wings[0];
        design.ship("a")->figures.maxSpeed = 10;
        const std::vector<Finding> findings = quickFindings(design, RuleSet::Released);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(FindingText::place(design, findings.front()), u"fleet");
    }

    void aHugeDesignIsNotFlown()
    {
        Design design = headOn();
        for (int index = 0; index < 4500; ++index) {
            design.fleet.push_back({.id = "p" + std::to_string(index)});
            design.escortGroups.push_back({design.fleet.back().id});
        }
        QCOMPARE(found(design, FindingKind::SwitchesNotFlown).value().amount, 2.0);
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
                QVERIFY(text.endsWith(u'.') && !text.contains(u'%'));
                if (finding.fix) {
                    QVERIFY(!FindingText::fix(design, *finding.fix).isEmpty());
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
            QCOMPARE(earlier.findings, afresh.findings);
        }
        QVERIFY(findBy(earlier.findings, &Finding::kind, FindingKind::NeverSettles));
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
