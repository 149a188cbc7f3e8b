#include "core/base/find.h"
#include "core/io/built_in.h"
#include "core/model/scenario_edits.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/recording.h"
#include "core/world/inertia.h"
#include "tests/battle/arena.h"
#include "tests/battle/large_battle.h"
#include "tests/support/suite.h"

namespace echelon::test {

class BattlesTest : public QObject {
    Q_OBJECT

    static double meanDistanceFromStation(Tightness tightness, bool isOn, std::uint64_t seed)
    {
        Design design = exampleDesign();
        for (Slot& slot : design.wings[0].slots)
            slot.tightness = tightness;
        Scenario scenario = manoeuvreFor(design, Manoeuvre::Skirmish, 0);
        if (!isOn)
            addCue(scenario, {0, ToggleFormation{}});
        double sum = 0;
        int count = 0;
        simulate(design, scenario, {.seed = seed}, [&](const Simulation& run) {
            if (run.step() % stepsPerSecond != 0)
                return;
            for (const SlotShip& slotShip : run.controller().slotShips()) {
                if (const Ship& ship = run.world()[slotShip.ship]; ship.isAlive() && !ship.isAdrift) {
                    sum += distance(run.controller().station(run.world(), slotShip), ship.position);
                    ++count;
                }
            }
        });
        return sum / count;
    }

    static Scenario randomBattle(const Design& design, Random& random)
    {
        const auto below = [&](std::size_t count) {
            return static_cast<int>(random.between(0, static_cast<double>(count)));
        };
        const auto place = [&] { return Vec2{random.between(-4000, 4000), random.between(-4000, 4000)}; };
        Scenario scenario{.seconds = 90, .settings = {.hullDamage = 3}};
        const Vec2 site = place();
        addBase(scenario, site, random.chance(0.5));
        for (int group = 0; group < 3; ++group) {
            std::vector<ShipSpec> hulls(3);
            for (ShipSpec& hull : hulls) {
                hull = builtInHulls()[below(builtInHulls().size())];
                if (random.chance(0.5))
                    hull.manual = ManualHull{.hullSpeed = random.between(0, 400), .engines = 1.0 * below(6)};
            }
            addHostileGroup(scenario, place(), hulls);
            scenario.groups.back().holdsGrid = random.chance(0.3);
        }
        std::vector<ShipId> ids = scenario.ownIds();
        for (const ShipSpec& ship : design.fleet)
            ids.push_back(ship.id);
        for (const ShipId& id : ids) {
            AttackPlan plan{.secondWave = random.chance(0.2)};
            for (const Switch which : allOf<Switch>()) {
                setSwitch(plan.switches, which, random.chance(0.3));
                setSwitch(plan.wingSwitches, which, random.chance(0.3));
            }
            for (const auto target : planTargets)
                plan.*target = ids[below(ids.size())];
            setPlan(scenario, id, plan);
        }
        return scenario;
    }

    /// True also in the manual's two exceptions: a ram, and the zone's edge.
    static bool keptItsLimit(const Ship& before, const Ship& after, const BattleSettings& settings)
    {
        if (before.joltSeconds > 0 || after.joltSeconds > 0)
            return true;
        const HullFigures& figures = before.figures;
        const double change = distance(after.velocity, before.velocity) / stepSeconds - 1e-6;
        if (before.spec->manual && after.isAlive())
            return change <= figures.acceleration ||
                   length(after.position) > zoneEdgeStart * settings.zoneRadius - 50;
        // Main engine, side thrusters and brake together, and the shedding of excess speed.
        const double strongest = std::max(figures.acceleration, figures.deceleration);
        const bool sheds = length(after.velocity) >= before.topSpeed - 1e-6;
        return change <= std::hypot(strongest, strafeAcceleration(before)) + figures.deceleration +
                             (sheds ? 2 * strongest : 0) ||
               (after.isAdrift && length(after.position) > zoneEdgeStart * settings.zoneRadius - 50);
    }

    static std::vector<double> stateOf(const World& world)
    {
        std::vector<double> state;
        for (const Ship& ship : world.ships)
            state.insert(state.end(), {ship.position.x, ship.position.y, ship.facing, ship.flux, ship.hull});
        for (const Squadron& squadron : world.squadrons)
            state.insert(state.end(), {squadron.position.x, squadron.position.y});
        for (const Missile& missile : world.missiles)
            state.insert(state.end(), {missile.position.x, missile.position.y});
        return state;
    }

private Q_SLOTS:
    void tighterSlotsStayNearerTheirStationsInAFight()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const double lock = meanDistanceFromStation(Tightness::Lock, true, seed);
            const double hold = meanDistanceFromStation(Tightness::Hold, true, seed);
            const double defend = meanDistanceFromStation(Tightness::Defend, true, seed);
            const double off = meanDistanceFromStation(Tightness::Defend, false, seed);
            QVERIFY(lock < hold && hold < defend && defend < off);
        }
    }

    void contactDrivesTheEscortsThroughTheirCycles()
    {
        Design design = exampleDesign();
        // Any other pilot backs off before its flux is high enough for the mod to withdraw it.
        findBy(design.fleet, &ShipSpec::id, "terrier")->personality = Personality::Reckless;
        std::map<ShipId, std::string> histories;
        simulate(design, manoeuvreFor(design, Manoeuvre::Contact, 0), {}, [&](const Simulation& run) {
            for (const Escort& escort : run.controller().escorts()) {
                std::string& history = histories[run.world()[escort.binding().ship].spec->id];
                if (const char letter = keyOf(escort.state()).front(); !history.ends_with(letter))
                    history += letter;
            }
        });
        QVERIFY(histories["fletcher"].starts_with("HAFW") && histories["fletcher"].ends_with('H'));
        QVERIFY(histories["terrier"].starts_with("HWH"));
    }

    void everyBuiltInBattleComesToBlowsAndFitsAnyDesign()
    {
        for (const Manoeuvre manoeuvre : std::array{Manoeuvre::Skirmish, Manoeuvre::Ambush,
                                                    Manoeuvre::CarrierStrike, Manoeuvre::BaseDefence}) {
            for (const Design& design : {exampleDesign(), fleetOf(0)}) {
                Arena arena{.design = design, .scenario = manoeuvreFor(design, manoeuvre, 0)};
                QVERIFY(arena.flyUntil(arena.scenario.seconds, [&] { return !arena.world().shots.empty(); }));
            }
            Arena empty{.design = {}, .scenario = manoeuvreFor({}, manoeuvre, 0)};
            empty.fly(5);
        }
    }

    void aSeedRepeatsExactlyEvenFromACheckpoint()
    {
        const Design design = exampleDesign();
        const Scenario scenario = manoeuvreFor(design, Manoeuvre::Ambush, 0);
        const auto flown = [&](std::uint64_t seed) {
            Arena arena{.design = design, .scenario = scenario, .options = {.seed = seed}};
            arena.fly(90.5);
            return stateOf(arena.world());
        };
        Recording recording(design, scenario, {.seed = 7});
        recording.recordTo(stepsIn(100));
        QVERIFY(stateOf(recording.at(stepsIn(90.5)).world()) == flown(7));
        QVERIFY(flown(8) != flown(7));
    }

    void randomBattlesStayFiniteAndWithinTheirLimits()
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            const Design design = randomDesign(seed, 80);
            Simulation run(design, randomBattle(design, random), {static_cast<RuleSet>(seed % 2), seed});
            while (run.step() < stepsIn(90)) {
                const std::vector<Ship> before = run.world().ships;
                run.advance();
                for (ShipIndex index = 0; index < run.world().size(); ++index)
                    QVERIFY2(keptItsLimit(before[index], run.world()[index], run.world().settings),
                             QByteArray::number(seed));
            }
            QVERIFY(
                std::ranges::all_of(stateOf(run.world()), [](double value) { return std::isfinite(value); }));
        }
    }

    void theLargeBattleHasItsShipsAndFighters()
    {
        const Design design = largeBattle();
        Arena arena{.design = design, .scenario = design.scenarios[0]};
        int fighters = 0;
        for (const Squadron& squadron : arena.world().squadrons)
            fighters += squadron.spec->count;
        QCOMPARE(arena.world().size(), 60);
        QCOMPARE(fighters, 300);
    }
};

ECHELON_SUITE(BattlesTest)

} // namespace echelon::test

#include "battles_test.moc"
