#include "core/analysis/trial.h"
#include "tests/battle/real_fleets.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// What any player expects of battles, over many seeded runs of the campaigns' fleets.
class OutcomesTest : public QObject {
    Q_OBJECT

    static constexpr WingIndex line = 0;
    static constexpr WingIndex column = 2;

    std::vector<Design> m_campaigns;

    static std::vector<ShipSpec> halfItsDp(const Design& design, const char* faction)
    {
        double dp = 0;
        for (const ShipSpec& ship : fleetAsEnemies(design))
            dp += ship.dp;
        return realFactionFleet(faction, static_cast<int>(dp / 2));
    }

    /// The means of wings `line` and `column`.
    static std::pair<double, double> frontally(const Design& design, std::vector<ShipSpec> enemies,
                                               BattleMeasure measure, int runs)
    {
        const Trial trial = runTrial(design, {.enemies = std::move(enemies),
                                              .entries = {line, column},
                                              .approaches = {AttackFrom::Front},
                                              .runs = runs})
                                .value();
        return {trial.results[0].average(measure).mean, trial.results[1].average(measure).mean};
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
        m_campaigns = realCampaigns();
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

    void aFleetDoubledBeatsItself()
    {
        for (Design design : m_campaigns) {
            const std::vector<ShipSpec> once = fleetAsEnemies(design);
            for (ShipSpec twin : once) {
                twin.id += "-twin";
                twin.flagship = false;
                design.fleet.push_back(std::move(twin));
            }
            QVERIFY(withoutFormation(design, once, 20).wins() >= 19);
        }
    }

    void aFleetBeatsAFactionOfHalfItsDp()
    {
        for (const Design& design : m_campaigns) {
            for (const char* faction : {"hegemony", "tritachyon", "pirates"})
                QVERIFY2(withoutFormation(design, halfItsDp(design, faction), 20).wins() >= 19, faction);
        }
    }

    void aBroadsideFlagshipLeadsItsLineToBeatHalfItsDp()
    {
        const Trial trial = runTrial(m_campaigns[2], {.enemies = realFactionFleet("hegemony", 97),
                                                      .entries = {line},
                                                      .approaches = {AttackFrom::Front},
                                                      .runs = 6})
                                .value();
        const TrialResult& result = trial.results.front();
        QCOMPARE(result.wins(), 6);
        QVERIFY(result.average(BattleMeasure::EnemyLostDp).mean > 80);
    }

    /// The late-game column is three ships wide, so it takes many runs to tell it from the line.
    void aLineHasItsGunsBearingLongerThanAColumn()
    {
        for (const Design& design : m_campaigns) {
            const auto [inLine, inColumn] =
                frontally(design, fleetAsEnemies(design), BattleMeasure::GunsBearing, 60);
            QVERIFY2(inLine > inColumn,
                     qPrintable(QStringLiteral("%1 s against %2").arg(inLine).arg(inColumn)));
        }
    }

    /// Against a weaker enemy, since a fleet that is wiped out loses its carriers wherever they stand.
    void carriersBehindTheLineTakeLessDamageThanInFrontOfIt()
    {
        for (Design design : m_campaigns) {
            design.wings[column] = design.wings[line];
            for (Slot& slot : design.wings[column].slots) {
                if (staysBack(combatRoleOf(*design.ship(slot.occupant.shipId))))
                    slot.cell.row = 1;
            }
            design.wings[column].sortSlots();
            const auto [behind, inFront] =
                frontally(design, halfItsDp(design, "hegemony"), BattleMeasure::SupportDamage, 20);
            QVERIFY(behind < inFront);
        }
    }
};

ECHELON_SUITE(OutcomesTest)

} // namespace echelon::test

#include "outcomes_test.moc"
