#include "app/editor/docks.h"
#include "core/analysis/switch_table.h"
#include "core/text/explanations.h"
#include "core/text/finding_text.h"
#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"
#include "widgets/measures/switch_panel.h"
#include "widgets/preview/playback.h"

#include <QDialog>
#include <QSlider>
#include <QTableWidget>

namespace echelon::test {

class SwitchesTest : public QObject {
    Q_OBJECT

    static QTableWidget* revealTable(Editor& editor)
    {
        editor.workspace().showPanel("switches");
        editor.awaitAnalysis();
        return editor.find<QTableWidget>("Switches");
    }

private Q_SLOTS:
    void theTableShowsEachDrillUnderThePreviewsRules()
    {
        const Design design = referenceFleet("patrol");
        Editor editor(design);
        for (const RuleSet rules : allOf<RuleSet>()) {
            editor.workspace().setRules(rules);
            const QTableWidget* table = revealTable(editor);
            QCOMPARE(table->rowCount(), 3);
            const SwitchTable measured = measureSwitches(design, rules).value();
            for (const DrillResult& drill : measured.drills)
                QCOMPARE(table->item(drill.wings.from, drill.wings.to)->text(),
                         QStringLiteral("%1; near misses %2")
                             .arg(FindingText::drill(drill))
                             .arg(drill.nearMisses));
        }
    }

    void aClickPlaysThatSwitch()
    {
        Design design = headOn();
        std::swap(design.wings[1], design.wings[4]);
        Editor editor(design);
        QTableWidget* table = revealTable(editor);
        clickItem(table, 0, 0);
        QVERIFY(!editor.playback().isPlaying());
        clickItem(table, 1, 0);
        editor.settle();
        QVERIFY(editor.playback().isPlaying());
        QCOMPARE(editor.playback().recording().scenario(), switchDrill(4, 0));
    }

    void theRuleSetsPlaySideBySide()
    {
        const Design design = referenceFleet("patrol");
        Editor editor(design);
        clickItem(revealTable(editor), 0, 1);
        editor.settle();
        QString headings;
        editor.onDialog([&](QDialog& dialog) {
            if (eventually([&] { return dialog.findChild<QSlider*>()->value() > 0; }))
                headings = labelTexts(dialog).join(u'\n');
            dialog.reject();
        });
        editor.trigger("measures.compareRules");
        for (const RuleSet rules : allOf<RuleSet>()) {
            const RunLog log = simulate(design, switchDrill(0, 1), {rules});
            QVERIFY(headings.contains(
                FindingText::outcome(Explanations::name(rules), log.hullHitPairs(), log.formedSeconds())));
        }
        QVERIFY(editor.playback().isPlaying());
    }
};

ECHELON_SUITE(SwitchesTest)

} // namespace echelon::test

#include "switches_test.moc"
