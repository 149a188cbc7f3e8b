#include "core/io/built_in.h"
#include "core/model/scenario_edits.h"
#include "core/sim/ship_status.h"
#include "tests/scenario_ui/hands.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <QComboBox>
#include <QLabel>

namespace echelon::test {

class WatchingTest : public QObject {
    Q_OBJECT

    /// The unarmed frigate "a", in no slot, against a cruiser that is out to kill it.
    static Design duel(const AttackPlan& plan, double hullDamage)
    {
        Design design = fleetOf(1);
        design.wings[1].slots = {named({3, 4}, "a")};
        Scenario scenario{.name = "Duel", .settings = {.hullDamage = hullDamage}};
        const ShipSpec hunter{.name = "Hunter", .size = HullSize::Cruiser, .weapons = {{.range = 9000}}};
        addHostileGroup(scenario, {0, 2500}, std::span(&hunter, 1));
        scenario.groups[0].ships[0].plan.killTarget = "a";
        setPlan(scenario, "a", plan);
        design.scenarios = {scenario};
        return design;
    }

    static QString wordsOn(const Design& design, double seconds)
    {
        Editor editor(design);
        pick(editor, "Manoeuvre", "Duel");
        editor.clickShip("a");
        goToSecond(editor, seconds);
        return editor.find<QLabel>("What the chosen ship is doing")->text();
    }

private Q_SLOTS:
    void everyBuiltInIsListedByName()
    {
        const Editor editor(fleetOf(0));
        const auto* list = editor.find<QComboBox>("Manoeuvre");
        QCOMPARE(list->itemText(list->findData(QStringLiteral("base-defence"))), u"Base defence");
        QCOMPARE(list->findText({}), -1);
    }

    void eachBattleLayerDrawsAndCanBeTurnedOff()
    {
        Editor editor(exampleDesign());
        pick(editor, "Manoeuvre", "Base defence");
        editor.preview().lookAt({-7000, -7000, 14'000, 14'000});
        QByteArrayList unseen{"zone",     "bases", "wrecks", "fire",   "missiles",
                              "fighters", "flux",  "modes",  "targets"};
        for (int second = 10; second <= 180 && !unseen.isEmpty(); second += 5) {
            goToSecond(editor, second);
            const QImage whole = editor.preview().grab().toImage();
            unseen.removeIf([&](const QByteArray& layer) {
                const QByteArray action = "preview.layer." + layer;
                editor.trigger(action.constData());
                const bool differs = editor.preview().grab().toImage() != whole;
                editor.trigger(action.constData());
                return differs;
            });
            QCOMPARE(editor.preview().grab().toImage(), whole);
        }
        QCOMPARE(unseen.join(' '), QByteArray());
    }

    void aLongWaitAfterAnEditIsAnnounced()
    {
        Editor editor(duel({}, 0));
        pick(editor, "Manoeuvre", "Duel");
        editor.playback().setPlaying(false);
        const auto* words = editor.find<QLabel>("What the chosen ship is doing");
        Design crowded = editor.design();
        crowded.scenarios[0].seconds = maxRunSeconds;
        for (int group = 0; group < 200; ++group)
            addHostileGroup(crowded.scenarios[0], unitAt(group) * 5000, crowded.fleet);
        editor.workspace().document.edit({}, [&](Design& design) { design = crowded; });
        editor.playback().seek(stepsIn(maxRunSeconds));
        QVERIFY(eventually([&] { return words->text().startsWith(u"Catching up"); }));
        goToSecond(editor, 0);
        QVERIFY(!words->text().startsWith(u"Catching up"));
    }

    void theLastFrameStaysUntilALateEditIsFlown()
    {
        Design design = duel({}, 0);
        design.wings[0].slots = {named({3, 1}, "a")};
        design.scenarios[0].seconds = maxRunSeconds;
        Editor editor(design);
        pick(editor, "Manoeuvre", "Duel");
        goToSecond(editor, 1200);
        const auto station = [&] {
            const Simulation& now = editor.playback().now();
            return toOffset(shipStatuses(now)[1].station.value() - now.world()[0].position,
                            now.world()[0].heading);
        };
        QVERIFY(station().starboard < 0);

        // The crowd keeps the new run from catching up within the test.
        editor.workspace().document.edit({}, [](Design& edited) {
            for (int group = 0; group < 200; ++group)
                addHostileGroup(edited.scenarios[0], unitAt(group) * 5000, edited.fleet);
        });
        editor.trigger("wing.mirror");
        QVERIFY(editor.playback().isCatchingUp());
        QCOMPARE(editor.playback().now().step(), stepsIn(1200));
        QVERIFY(station().starboard < 0);

        goToSecond(editor, 1);
        QVERIFY(station().starboard > 0);
        QCOMPARE(editor.playback().now().step(), stepsIn(1));
    }

    void aPilotsModeAndFateAreExplained()
    {
        QVERIFY(wordsOn(duel({.switches = {Switch::Retreat}}, 0), 2).contains(u"orders to retreat"));
        QVERIFY(wordsOn(duel({}, 0), 5).contains(u"stands off from Hunter"));
        QVERIFY(wordsOn(duel({.secondWave = true}, 0), 1).contains(u"has not arrived"));
        QVERIFY(wordsOn(duel({}, 100), 100).contains(u"is a wreck"));
    }
};

ECHELON_SUITE(WatchingTest)

} // namespace echelon::test

#include "watching_test.moc"
