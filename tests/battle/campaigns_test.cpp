#include "core/analysis/switch_table.h"
#include "core/analysis/trial.h"
#include "core/model/roster.h"
#include "tests/battle/real_fleets.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// Drills and battles of real ships.
class CampaignsTest : public QObject {
    Q_OBJECT

    std::vector<Design> m_campaigns;

private Q_SLOTS:
    void initTestCase()
    {
        if (!hasRealGame())
            QSKIP("The game's data is not part of the project, and is not beside it.");
        m_campaigns = realCampaigns();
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

    void everyFactionFights()
    {
        QVERIFY(realCatalog().factions.size() >= 10);
        for (const auto& [id, faction] : realCatalog().factions) {
            const BattleReport report =
                runTrial(m_campaigns[0], {.enemies = realFactionFleet(id, 100), .entries = {0}, .runs = 1})
                    ->results.front()
                    .runs.front()
                    .report;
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
