#include "core/analysis/switch_table.h"
#include "core/analysis/trial.h"
#include "core/model/roster.h"
#include "tests/battle/real_fleets.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// What any player expects of battles, on real ships. The runs are few and seeded.
class CampaignsTest : public QObject {
    Q_OBJECT

    static constexpr WingIndex line = 0;
    static constexpr WingIndex column = 2;

    std::vector<Design> m_campaigns;

    static Trial frontalTrial(const Design& design, const std::vector<ShipSpec>& enemies, int runs = 5)
    {
        return runTrial(design, {.enemies = enemies,
                                 .entries = {line, column},
                                 .approaches = {AttackFrom::Front},
                                 .runs = runs})
            .value();
    }

    static TrialResult withoutFormation(const Design& design, std::vector<ShipSpec> enemies, int runs)
    {
        return runTrial(design, {.enemies = std::move(enemies), .entries = {TrialEntry()}, .runs = runs})
            ->results.front();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!hasRealGame())
            QSKIP("The game's data is not part of the project, and is not beside it.");
        for (const char* save : {"save_Mara_111", "save_Ida_222", "save_Noor_333"})
            m_campaigns.push_back(realCampaign(QString::fromLatin1(save)));
    }

    void theLayoutsHaveTheHullHitsOfASeparateCount()
    {
        int hullHits = 0;
        for (Design design : m_campaigns) {
            // That count flew neither.
            for (ShipSpec& ship : design.fleet) {
                ship.battleEffects.navRating = 0;
                ship.battleEffects.hasEscortPackage = false;
            }
            hullHits += measureSwitches(design, RuleSet::Released)->totals().hullHits;
        }
        QCOMPARE(hullHits, 77);
    }

    /// Such battles snowball, so a dozen runs would hide a bias of a fifth of the fleet, or show a false one.
    void aFleetAndItsCopyComeOutEven()
    {
        for (const Design& design : m_campaigns) {
            const TrialResult result = withoutFormation(design, fleetAsEnemies(design), 150);
            QVERIFY(result.average(BattleMeasure::LostDp).mean > result.runs.front().report.dp / 4);
            QVERIFY(std::abs(result.margin().mean) <= result.margin().plusMinus.value());
        }
    }

    void twiceTheDpWins()
    {
        for (Design design : m_campaigns) {
            const std::vector<ShipSpec> once = fleetAsEnemies(design);
            for (ShipSpec twin : once) {
                twin.id += "-twin";
                twin.flagship = false;
                design.fleet.push_back(std::move(twin));
            }
            QCOMPARE(withoutFormation(design, once, 6).wins(), 6);
        }
    }

    void aBroadsideFlagshipLeadsItsLineToBeatHalfItsDp()
    {
        const Design& noor = m_campaigns[2];
        const Trial trial = runTrial(noor, {.enemies = realFactionFleet("hegemony", 97),
                                            .entries = {line},
                                            .approaches = {AttackFrom::Front},
                                            .runs = 6})
                                .value();
        const TrialResult& result = trial.results.front();
        QCOMPARE(result.wins(), 6);
        QVERIFY(result.average(BattleMeasure::EnemyLostDp).mean > 80);
    }

    void withoutAFormationBothSidesStartAlike()
    {
        const Design& ida = m_campaigns[1];
        for (const AttackFrom from : allOf<AttackFrom>()) {
            const Scenario scenario =
                battleAgainst(ida, fleetAsEnemies(ida), {.wing = std::nullopt, .approach = from, .seed = 7});
            const Simulation simulation(ida, scenario, {.hasFormation = false});
            const std::vector<Ship>& ships = simulation.world().ships;
            for (const Ship& ship : ships) {
                // Each of the two may be 150 su out of rank on both axes.
                const auto isOpposite = [&](const Ship& other) {
                    return other.side != ship.side && other.spec->hull == ship.spec->hull &&
                           length(other.heading + ship.heading) < 1e-6 &&
                           length(other.position + ship.position) < 425;
                };
                QVERIFY(std::ranges::any_of(ships, isOpposite));
            }
        }
    }

    /// Each campaign against its copy.
    void aLineHasItsGunsBearingLongerThanAColumn()
    {
        for (const Design& design : m_campaigns) {
            const Trial trial = frontalTrial(design, fleetAsEnemies(design), 12);
            if (&design != &m_campaigns.back())
                QEXPECT_FAIL("", "A known fault of the battle model: see docs/battle-model.md", Continue);
            QVERIFY(trial.results[0].average(BattleMeasure::GunsBearing).mean >
                    trial.results[1].average(BattleMeasure::GunsBearing).mean);
        }
    }

    void carriersBehindTheLineTakeLessDamageThanInFrontOfIt()
    {
        for (Design design : m_campaigns) {
            design.wings[column] = design.wings[line];
            for (Slot& slot : design.wings[column].slots) {
                if (staysBack(combatRoleOf(*design.ship(slot.occupant.shipId))))
                    slot.cell.row = 1;
            }
            design.wings[column].sortSlots();
            const Trial trial = frontalTrial(design, fleetAsEnemies(design));
            QVERIFY(trial.results[0].average(BattleMeasure::SupportDamage).mean <
                    trial.results[1].average(BattleMeasure::SupportDamage).mean);
        }
    }

    void everyFactionFights()
    {
        QVERIFY(realCatalog().factions.size() >= 10);
        for (const auto& [id, faction] : realCatalog().factions) {
            const BattleReport report =
                withoutFormation(m_campaigns[0], realFactionFleet(id, 100), 1).runs.front().report;
            QVERIFY2(report.figures[BattleMeasure::GunsBearing] > 0, id.c_str());
            QVERIFY2(report.figures[BattleMeasure::LostDp] + report.figures[BattleMeasure::SupportDamage] > 0,
                     id.c_str());
        }
    }

    void theCommandTakesAFactionOrAFleetOfASave()
    {
        const QString save = sharedDataPath("game/saves/save_Mara_111");
        const QStringList paths{dataPath("designs/patrol.formation.json"), sharedDataPath("game"), save};
        const CliResult faction =
            runCli("trial {} --game {} --against pirates --dp 60 --wings 1 --runs 1 --json", paths);
        QVERIFY2(std::abs(faction.json()[u"enemyDp"].toDouble() - 60) <= 5, qPrintable(faction.err));
        const CliResult saved =
            runCli("trial {} --game {} --save {} --against 2 --wings 1 --runs 1 --json", paths);
        QVERIFY2(saved.json()[u"enemyShips"].toInt() > 0, qPrintable(saved.err));
        const CliResult unknown = runCli("trial {} --game {} --save {} --against nobody", paths);
        QVERIFY(unknown.exitCode == 2 && unknown.err.contains(u"\n3: "));
    }
};

ECHELON_SUITE(CampaignsTest)

} // namespace echelon::test

#include "campaigns_test.moc"
