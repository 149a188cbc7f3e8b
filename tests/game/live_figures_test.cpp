#include "core/catalog/outfitting.h"
#include "core/saves/live_figures.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

namespace echelon::test {

class LiveFiguresTest : public QObject {
    Q_OBJECT

    Catalog m_catalog;

    ShipSpec outfit(const Fitting& fitting, const Crew& crew = {}) const
    {
        return outfitShip(m_catalog, *m_catalog.hull("skiff"), fitting, crew);
    }

    /// As the game would report a ship with no bonus to its weapons or its hull.
    static LiveFigures reportOf(const ShipSpec& ship)
    {
        return {ship.size, ship.figures,
                LiveStats{.dp = ship.dp,
                          .fluxCapacity = ship.defences.fluxCapacity,
                          .fluxDissipation = ship.defences.fluxDissipation,
                          .boostSpeed = 50}};
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_catalog = TestGame().catalog();
        m_catalog.hulls.at("skiff").defences = medianDefences(HullSize::Destroyer);
    }

    void effectsThatAreKnownAreNotCountedTwice()
    {
        const Fitting fitting{.weapons = {{"A", "dart"}, {"B", "flak"}},
                              .hullMods = {"safetyoverrides", "targetingunit", "missleracks", "eccm"}};
        const ShipSpec known = outfit(fitting);
        LiveFigures live = reportOf(known);
        LiveStats stats = live.stats.value_or(LiveStats());
        stats.rangeThreshold = 450;
        stats.rangePastThreshold = 0.25;
        stats.ballisticRange.scale = 1.2;
        stats.missileRange.scale = 0.8;
        stats.missileAmmo.scale = 2;
        live.stats = stats;

        const ShipSpec ship = outfitLiveShip(m_catalog, "skiff", fitting, {}, live);
        QCOMPARE(ship.weapons.at(1).range, 457.5);
        QCOMPARE(ship.weapons, known.weapons);
        QCOMPARE(ship.modifiers, known.modifiers);
    }

    void skillsCountWhetherOrNotTheGameReportsThem()
    {
        const Crew crew{.captain = Captain{.skills = {{"helmsmanship", 1}}}};
        const Fitting fitting{.hullMods = {"alien_drive"}};
        for (const Crew& counted : {crew, Crew()}) {
            LiveFigures live = reportOf(outfit(fitting, counted));
            live.figures.maxSpeed += 20;
            const ShipSpec ship = outfitLiveShip(m_catalog, "skiff", fitting, crew, live);
            QCOMPARE(ship.figures.maxSpeed, 135);
            QCOMPARE(ship.figures.acceleration, 90);
            QCOMPARE(ship.modifiers.back().source, "alien_drive");
        }
    }

    void aHullThatTheCatalogLacksTakesTheGamesFigures()
    {
        const LiveFigures live{HullSize::Cruiser, {200, 61, 31, 21, 11, 12}, LiveStats{.dp = 27}};
        const ShipSpec ship = outfitLiveShip(m_catalog, "alien", {.hullMods = {"safetyoverrides"}}, {}, live);
        QCOMPARE(ship.size, HullSize::Cruiser);
        QCOMPARE(ship.figures, (HullFigures{200, 61, 31, 21, 11, 12, medianFigures(HullSize::Cruiser).mass}));
        QCOMPARE(ship.dp, 27);
    }
};

ECHELON_SUITE(LiveFiguresTest)

} // namespace echelon::test

#include "live_figures_test.moc"
