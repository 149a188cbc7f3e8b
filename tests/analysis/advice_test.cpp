#include "core/analysis/wing_findings.h"
#include "core/model/roster.h"
#include "core/sim/simulation.h"
#include "core/text/finding_text.h"
#include "core/world/random.h"
#include "tests/analysis/fleets.h"
#include "tests/analysis/found.h"
#include "tests/analysis/gunships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <set>

namespace echelon::test {

/// The findings about the roster and about cover.
class AdviceTest : public QObject {
    Q_OBJECT

    using Ships = std::vector<ShipId>;

    /// "a" and "b" flank the flagship, and the carrier "c" is behind it.
    static Design line()
    {
        Design design = gunships(4, {named({3, 2}, "a"), named({3, 4}, "b"), named({4, 3}, "c")});
        design.ship("c")->fighterWings.emplace_back();
        return design;
    }

    static Design lineWithMove(Cell from, Cell to)
    {
        Design design = line();
        applyMove(design.wings[0], {from, to});
        return design;
    }

    static Design mixedFleet(unsigned seed)
    {
        Random random(seed);
        Design design = scatteredFleet(seed, 9, 2);
        design.spacing.column = design.spacing.row = 350 + 50 * static_cast<int>(random.below(14));
        design.budget = 61 + static_cast<int>(random.below(60));
        design.ship("flag")->dp += 1; // Stated, so that the budget is checked.
        for (ShipSpec& ship : design.fleet) {
            ship.weapons = {gunOf(ship.size == HullSize::Cruiser ? 1400 : 800, 200)};
            ship.fighterWings.resize(random.below(5) == 0 ? 1 : 0);
            ship.battleEffects.hasEscortPackage = random.below(6) == 0;
            ship.traits.addIf(random.below(15) == 0, HullTrait::Civilian);
            ship.lost = !ship.flagship && random.below(20) == 0;
        }
        return design;
    }

private Q_SLOTS:
    void aSoundLineHasNone() { QVERIFY(allFindings(line()).empty()); }

    void overBudget()
    {
        Design design = line();
        design.budget = 45;
        QVERIFY(!found<problem::OverBudget>(design));
        design.hasRoster = true;
        const Finding finding = found<problem::OverBudget>(design).value();
        QCOMPARE(FindingText::cause(design, finding),
                 u"The deployed ships cost 50 DP, but the budget is 45.");
        QCOMPARE(FindingText::remedy(design, finding), u"Do not deploy d");
        QVERIFY(isCuredByItsFix<problem::OverBudget>(design));
        setDeployed(design, "a", false);
        QVERIFY(!found<problem::OverBudget>(design));
    }

    void guessedPointsAreNeverOverBudget()
    {
        Design design = line();
        design.budget = 45;
        for (ShipSpec& ship : design.fleet)
            ship.dp = medianDeploymentPoints(ship.size);
        QVERIFY(!found<problem::OverBudget>(design));
        design.ship("a")->dp += 1;
        QVERIFY(found<problem::OverBudget>(design).has_value());
    }

    void aCivilianInAWing()
    {
        Design design = lineWithMove({3, 2}, {2, 3});
        design.ship("a")->traits.add(HullTrait::Civilian);
        design.wings[1] = design.wings[0];
        const std::vector<Finding> findings = quickFindings(design, RuleSet::Released);
        QCOMPARE(std::ranges::count(findings, Ships{"a"}, &Finding::ships), 1);
        QVERIFY(isCuredByItsFix<problem::CivilianInWing>(design));

        design = gunships(1, {anyOf({4, 3}, HullSize::Cruiser)});
        design.ship("a")->traits.add(HullTrait::Civilian);
        QVERIFY(isCuredByItsFix<problem::CivilianInWing>(design));
    }

    void aLostShip()
    {
        Design design = line();
        design.ship("a")->lost = true;
        Design fixed = design;
        applyFix(fixed, found<problem::LostShip>(design).value().fix.value());
        QCOMPARE(fixed.wings[0].slotAt({3, 2})->occupant.shipId, "d");

        design.escortGroups = {{"flag", {escort("d")}}};
        design.ship("d")->lost = true;
        QVERIFY(isCuredByItsFix<problem::LostShip>(design));
    }

    void aCarrierThatMeetsTheEnemyFirst()
    {
        const Design design = lineWithMove({4, 3}, {2, 3});
        QVERIFY(found<problem::SoftShipInFront>(design).value().ships == Ships{"c"});
        QVERIFY(isCuredByItsFix<problem::SoftShipInFront>(design));
    }

    void aCarrierFlagshipGetsAScreen()
    {
        Design design = gunships(3, {named({4, 2}, "a"), named({4, 3}, "b"), named({4, 4}, "c")});
        design.fleet.front().fighterWings.emplace_back();
        QVERIFY(isCuredByItsFix<problem::SoftShipInFront>(design));
    }

    void aFleetOfCarriersIsNotNagged()
    {
        Design design = line();
        for (ShipSpec& ship : design.fleet)
            ship.fighterWings.resize(1);
        QVERIFY(allFindings(design).empty());
    }

    void aBigShipsGunsBlocked()
    {
        Design design = lineWithMove({3, 2}, {2, 3});
        design.ship("a")->figures.collisionRadius = 200;
        design.fleet.front().weapons = {gunOf(1500, 500)};
        QCOMPARE(FindingText::cause(design, found<problem::GunsBlocked>(design).value()),
                 u"a is in the way of flag, which loses 100% of its fire ahead.");
        QVERIFY(isCuredByItsFix<problem::GunsBlocked>(design));
        design.fleet.front().size = HullSize::Destroyer;
        QVERIFY(!found<problem::GunsBlocked>(design));
    }

    void wideSpacingIsOneFinding()
    {
        Design design = line();
        design.spacing = {3000, 3000};
        design.wings[1] = design.wings[2] = design.wings[0];
        design.fleet.front().size = HullSize::Capital;
        design.ship("a")->battleEffects.hasEscortPackage = true;
        design.ship("b")->figures.maxSpeed = 20;
        const std::vector<Finding> findings = quickFindings(design, RuleSet::Released);
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings.front().as<problem::TooFarApart>());
        applyFix(design, findings.front().fix.value());
        QVERIFY(design.spacing.row < 1000);
        QVERIFY(quickFindings(design, RuleSet::Released).empty());
    }

    void longGunsThatReachOnlyTheirNeighboursAreTooFarApart()
    {
        Design design =
            gunships(5, {named({3, 1}, "a"), named({3, 2}, "b"), named({3, 4}, "c"), named({3, 5}, "d")});
        design.spacing = {1500, 1500};
        for (ShipSpec& ship : design.fleet)
            ship.weapons = {gunOf(1500, 200)};
        const Finding finding = found<problem::TooFarApart>(design).value();
        QCOMPARE(FindingText::place(design, finding), u"spacing");
        QVERIFY(isCuredByItsFix<problem::TooFarApart>(design));
    }

    void aFlankWithNoCover()
    {
        const Design design = lineWithMove({4, 3}, {3, 1});
        QCOMPARE(FindingText::cause(design, found<problem::OpenFlank>(design).value()),
                 u"Nothing covers c on the port flank.");
        QVERIFY(isCuredByItsFix<problem::OpenFlank>(design));
    }

    void anEscortPackageOutOfReach()
    {
        Design design = lineWithMove({3, 2}, {3, 0});
        design.ship("a")->battleEffects.hasEscortPackage = true;
        QVERIFY(!found<problem::EscortPackageOutOfReach>(design));
        design.fleet.front().size = HullSize::Capital;
        QVERIFY(isCuredByItsFix<problem::EscortPackageOutOfReach>(design));
    }

    void hitsInATurn()
    {
        // The fast ship follows its station through the slow one, which is left behind.
        Design design = fleetOf(0);
        design.spacing = {700, 700};
        for (const auto& [id, speed] : {std::pair("slow", 20), std::pair("fast", 150)})
            design.fleet.emplace_back(ShipSpec{.id = id, .size = HullSize::Cruiser}).figures.maxSpeed = speed;
        design.wings[0].slots = {named({1, 3}, "slow"), named({2, 3}, "fast")};
        const Moment moment = found<problem::TurnCollides>(design).value().moment.value();
        Simulation simulation(design, moment.scenario, {});
        while (simulation.step() < moment.step)
            simulation.advance();
        QCOMPARE(simulation.contacts().hullsBegun().size(), 1U);
        QVERIFY(isCuredByItsFix<problem::TurnCollides>(design));
    }

    void aSearchCanAskForNewFindings()
    {
        const Design sound = line();
        const Design exposed = lineWithMove({4, 3}, {2, 3});
        QVERIFY(hasNewFinding(wingFindings(Cover(sound, 0)), wingFindings(Cover(exposed, 0))));
        QVERIFY(!hasNewFinding(wingFindings(Cover(exposed, 0)), wingFindings(Cover(sound, 0))));
        QVERIFY(!hasNewFinding(wingFindings(Cover(exposed, 0)), wingFindings(Cover(exposed, 0))));
    }

    void theCostliestComesFirstAndEveryFixWorks()
    {
        std::set<std::string_view> kindsFixed;
        for (unsigned seed = 0; seed < 16; ++seed) {
            const Design design = mixedFleet(seed);
            const std::vector<Finding> findings = quickFindings(design, RuleSet::Released);
            QVERIFY(std::ranges::is_sorted(findings, std::greater(), &Finding::cost));
            for (const Finding& finding : findings) {
                if (!finding.fix)
                    continue;
                Design fixed = design;
                applyFix(fixed, *finding.fix);
                QVERIFY(!hasErrors(checkRules(fixed)));
                for (const Finding& left : quickFindings(fixed, RuleSet::Released)) {
                    QVERIFY2(left.key() != finding.key() || left.wing != finding.wing ||
                                 left.cell != finding.cell,
                             qPrintable(QString::number(seed) + u' ' + FindingText::cause(fixed, left)));
                }
                kindsFixed.insert(finding.key());
            }
        }
        QVERIFY(kindsFixed.size() >= 8);
    }
};

ECHELON_SUITE(AdviceTest)

} // namespace echelon::test

#include "advice_test.moc"
