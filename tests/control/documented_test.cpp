#include "core/control/stagger.h"
#include "tests/control/rig.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class DocumentedTest : public QObject {
    Q_OBJECT

    // Every expected figure here is worked from the mod's description. A frigate's radius is 75 and its
    // top speed 130; the flagship's radius is 177.5.

    static bool near(Vec2 a, Vec2 b) { return distance(a, b) < 1e-6; }

    /// "a" holds the station 1500 su ahead of the flagship.
    static Design oneSlot(Tightness tightness)
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {named({2, 3}, "a", tightness)};
        return design;
    }

    static Design escorted(EscortRole role, int count)
    {
        Design design = fleetOf(count);
        design.escortGroups = {{"flag"}};
        for (ShipSpec& ship : std::span(design.fleet).subspan(1)) {
            ship.weapons = {{.type = WeaponType::Missile, .range = 1000, .ammo = 4},
                            {.range = 300, .pointDefence = true}};
            design.escortGroups[0].slots.push_back(escort(ship.id, role));
        }
        return design;
    }

    static void checkBearings(EscortRole role, const std::vector<double>& bearings)
    {
        Rig rig(escorted(role, static_cast<int>(bearings.size())), RuleSet::Documented);
        rig.ship("flag").face(20);
        for (std::size_t rank = 0; rank < bearings.size(); ++rank)
            QVERIFY(near(rig.controller().escorts()[rank].station(rig.world()),
                         unitAt(20 - bearings[rank]) * (2 * 177.5 + 75 + 60)));
    }

private Q_SLOTS:
    void aStationTurnsWithTheCommander()
    {
        Design design = fleetOf(1);
        design.spacing = {.column = 400, .row = 1000};
        design.wings[0].slots = {named({1, 6}, "a")};
        Rig rig(design, RuleSet::Documented);
        rig.ship("flag").position = {10, 20};
        rig.ship("flag").face(30);
        const double cos = std::numbers::sqrt3 / 2;
        QVERIFY(near(rig.controller().station(rig.world(), *rig.slotShip("a")),
                     {10 + 2000 * cos + 1200 * 0.5, 20 + 2000 * 0.5 - 1200 * cos}));
    }

    void theLeashHasHysteresis()
    {
        for (const auto& [tightness, outer, inner] : {std::tuple{Tightness::Defend, 500, 150},
                                                      {Tightness::Hold, 250, 80},
                                                      {Tightness::Lock, 120, 40}}) {
            Rig rig(oneSlot(tightness), RuleSet::Documented);
            for (const auto& [away, inLeash] :
                 {std::pair{outer - 1, true}, {outer + 1, false}, {inner + 1, false}, {inner - 1, true}}) {
                rig.ship("a").position = {0, 1500.0 - away};
                rig.frame();
                QCOMPARE(rig.slotShip("a")->keeper.isInLeash(), inLeash);
                QCOMPARE(rig.orders("a").hasThrust(), !inLeash);
            }
        }
    }

    void separationIsQuadraticAndTripledForTheCommander()
    {
        Rig rig(oneSlot(Tightness::Defend), RuleSet::Documented);
        rig.ship("a").position = {0, -9000};
        rig.ship("b").position = {-112.5, 1500}; // Half of 1.5 × (75 + 75).
        rig.frame();
        QVERIFY(near(rig.slotShip("a")->keeper.detour(), {0.25 * 1.5 * 75, 0}));

        Design tight = oneSlot(Tightness::Defend);
        tight.spacing.row = 300;
        Rig beside(tight, RuleSet::Documented);
        beside.frame();
        const double clearance = 1.5 * (75 + 177.5);
        QVERIFY(near(beside.slotShip("a")->keeper.detour(),
                     {0, 3 * squared((clearance - 300) / clearance) * 1.5 * 75}));
    }

    void avoidanceDeflectsAwayFromAShipAhead()
    {
        const auto detourFor = [](Vec2 other) {
            Rig rig(oneSlot(Tightness::Defend), RuleSet::Documented);
            rig.ship("a").position = {0, 600};
            rig.ship("b").position = rig.ship("a").position + other;
            rig.frame();
            return rig.slotShip("a")->keeper.detour();
        };
        // At 0.6 × 130 su/s it is abreast in 2 s, so the urgency is (1 - 2/4)².
        const double push = 0.7 * 1.2 * 150 * 0.25;
        QVERIFY(near(detourFor({50, 156}), {-push, 0}));
        QVERIFY(near(detourFor({0, 156}), {push, 0}));
        QVERIFY(near(detourFor({181, 156}), {}));
        QVERIFY(near(detourFor({50, 313}), {}));
        QVERIFY(near(detourFor({50, -156}), {}));
    }

    void travelBacksUpBrakesInTimeAndSlidesUnderFire()
    {
        Rig rig(oneSlot(Tightness::Defend), RuleSet::Documented);
        Ship& ship = rig.ship("a");
        ship.position = {0, 2500};
        rig.frame();
        QCOMPARE(rig.orders("a").given, CommandSet{Command::AccelerateBackwards});

        ship.position = {0, 1300};
        ship.velocity = {0, 101}; // 101² / (2 × 100) is just over 200 - 150.
        rig.frame();
        QCOMPARE(rig.orders("a").given, CommandSet{Command::Decelerate});

        ship.position = {-700, 700};
        ship.velocity = {};
        ship.threat = Threat::Any;
        rig.frame();
        QCOMPARE(rig.orders("a").given, (CommandSet{Command::Accelerate, Command::StrafeRight}));
    }

    void lockHasTheLastWord()
    {
        Rig rig(oneSlot(Tightness::Lock), RuleSet::Documented);
        rig.ship("a").position = {400, 1500};
        rig.ship("a").velocity = {50, 0};
        rig.frame();
        QCOMPARE(rig.orders("a").blocked, (CommandSet{Command::Accelerate, Command::StrafeRight}));
        QVERIFY(rig.orders("a").given.has(Command::Decelerate) &&
                rig.orders("a").given.has(Command::StrafeLeft));
    }

    void theFartherOfTwoCrossingShipsWaits()
    {
        const std::vector<Passage> passages{
            {{0, -1000}, {0, 1000}, 50}, {{-500, 0}, {500, 0}, 100}, {{900, -2000}, {900, 2000}, 50}};
        QCOMPARE(staggerWaits(passages), (std::vector{0.4 * 1000 / 100, 0.0, 0.0}));
    }

    void escortStationsFollowTheTable()
    {
        checkBearings(EscortRole::Guard, {135, 225, 115, 245, 100, 260});
        checkBearings(EscortRole::Support, {180});
        checkBearings(EscortRole::Support, {160, 180, 200});
    }

    void supportRunsItsStateMachine()
    {
        Rig rig(escorted(EscortRole::Support, 1), RuleSet::Documented);
        Ship& ship = rig.ship("a");
        ship.position = {-900, 0};
        const auto after = [&](std::optional<double> targetRange, double flux) {
            rig.ship("flag").target = targetRange ? rig.indexOf("hostile") : noShip;
            rig.ship("hostile").position = ship.position + Vec2{0, targetRange.value_or(0)};
            ship.flux = flux;
            rig.frame();
            return rig.escort("a")->state();
        };
        QCOMPARE(after(1201, 0), EscortState::Advance);
        QVERIFY(rig.orders("a").holdMissiles);
        QVERIFY(near(rig.escort("a")->destination(rig.world()), withLength({-1201, -900}, 177.5 + 75 + 100)));
        QCOMPARE(after(1200, 0), EscortState::Fire);
        QVERIFY(!rig.orders("a").holdMissiles);
        QCOMPARE(after(1500, 0.65), EscortState::Fire);
        QCOMPARE(after(1501, 0), EscortState::Withdraw);
        QCOMPARE(after(1000, 0.3), EscortState::Withdraw);
        QCOMPARE(after(1000, 0.29), EscortState::Fire);
        QCOMPARE(after(1000, 0.66), EscortState::Withdraw);
        QCOMPARE(after(1000, 0), EscortState::Fire);
        ship.weapons[0].cooldown = 5.1;
        QCOMPARE(after(1000, 0), EscortState::Withdraw);
        ship.position = rig.escort("a")->station(rig.world());
        QCOMPARE(after(std::nullopt, 0), EscortState::Hold);
    }

    void aCarrierStaysAndSendsItsFighters()
    {
        Design design = escorted(EscortRole::Support, 1);
        design.ship("a")->fighterWings.resize(1);
        Rig rig(design, RuleSet::Documented);
        rig.frame();
        QVERIFY(rig.orders("a").fighters == FighterOrder::Return);
        rig.ship("flag").target = rig.indexOf("hostile");
        rig.frame();
        QVERIFY(rig.orders("a").fighters == FighterOrder::Attack && !rig.orders("a").holdMissiles);
        QCOMPARE(rig.escort("a")->state(), EscortState::Hold);
    }
};

ECHELON_SUITE(DocumentedTest)

} // namespace echelon::test

#include "documented_test.moc"
