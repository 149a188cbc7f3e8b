#include "core/io/built_in.h"
#include "core/text/language.h"
#include "core/text/translation.h"
#include "core/text/trial_text.h"
#include "tests/support/suite.h"
#include "tests/trials_ui/choosing.h"
#include "widgets/measures/switch_panel.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/number_field.h"
#include "widgets/trials/report_card.h"
#include "widgets/trials/trials_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace echelon::test {

class TrialsTest : public QObject {
    Q_OBJECT

    static constexpr int worstRunRow = 8;

    static void begin(Editor& editor, int runs)
    {
        editor.workspace().showPanel("trials");
        editor.find<NumberField>("Runs for each wing")->setValue(runs);
        editor.onDialog([](QDialog& dialog) {
            clickEnemy(dialog, builtInEnemies().front().name);
            clickLabelled(dialog, "Run Trials");
        });
        editor.clickButton("trials.chooseEnemy");
    }

    static bool hasEnded(const Editor& editor)
    {
        return eventually([&] { return !editor.action("trials.cancel")->isEnabled(); });
    }

private Q_SLOTS:
    void cleanup() { installTranslations(Language::english()); }

    void threeClicksGiveTheVerdictAndAFourthPlaysTheWorstRun()
    {
        const Design design = smallSquadron();
        Editor editor(design);
        auto* table = editor.find<QTableView>("Results of the trials");
        const QAbstractItemModelTester tester(table->model());
        begin(editor, 3);
        QVERIFY(hasEnded(editor));

        const Trial trial =
            runTrial(design,
                     {.enemies = builtInEnemies().front().ships, .entries = {0, 1, std::nullopt}, .runs = 3})
                .value();
        QCOMPARE(editor.find<QLabel>("Verdict")->text(), TrialText::verdict(design, trial));
        QCOMPARE(table->model()->columnCount(), 3);
        QCOMPARE(table->model()->index(2, 1).data().toString(),
                 TrialText::figure(BattleMeasure::EnemyLostDp,
                                   trial.results[1].average(BattleMeasure::EnemyLostDp)));

        // With the formation off, and then in a wing that is not the tab's.
        for (const int column : {2, 1}) {
            editor.workspace().showPanel("trials");
            QApplication::processEvents();
            clickItem(table, worstRunRow, column);
            QApplication::processEvents();
            QVERIFY(editor.playback().isPlaying() && !editor.preview().viewport()->visibleRegion().isEmpty());
            const auto* card = editor.find<ReportCard>();
            QVERIFY(card->isHidden());
            editor.playback().seek(editor.playback().recording().lastStep() - 1);
            QVERIFY(eventually(
                [&] { return !editor.playback().isPlaying() && !editor.playback().isCatchingUp(); }));
            const BattleReport& report = trial.results[column].worstRun().report;
            QVERIFY(reportOf(editor.playback().now()) == report);
            QVERIFY(card->isVisible());
            QCOMPARE(card->findChild<QLabel*>()->text(), TrialText::outcome(report));
        }
        QCOMPARE(editor.workspace().selection.wing(), 1);

        auto* sides = editor.find<QComboBox>("Where the enemy comes from");
        QTest::keyClick(sides, Qt::Key_End);
        QVERIFY(table->model()->index(0, 0).data().toString().endsWith(u"of 1"));
    }

    void fiveWingsFitALaptopInEachLanguage_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : Language::all())
            QTest::newRow(qUtf8Printable(language.code())) << language.code();
    }

    void fiveWingsFitALaptopInEachLanguage()
    {
        QFETCH(QString, language);
        Design design = smallSquadron();
        for (const WingIndex wing : {2, 3, 4})
            design.wings[wing] = {"A long name for a wing", design.wings[wing % 2].slots};
        installTranslations(Language::bestFor({language}));
        Editor editor(design);
        editor.window().resize(1356, 728);
        editor.trigger("view.resetLayout");
        editor.find<TrialsPanel>()->findChild<NumberField*>()->setValue(3);
        editor.onDialog([](QDialog& dialog) {
            clickEnemy(dialog, builtInEnemies().front().name);
            dialog.accept();
        });
        editor.trigger("trials.chooseEnemy");
        editor.workspace().showPanel("switches");
        editor.awaitAnalysis();
        QVERIFY(hasEnded(editor));
        QApplication::processEvents();
        const auto* switches = editor.find<SwitchPanel>()->findChild<QTableView*>();
        const auto* results = editor.find<TrialsPanel>()->findChild<QTableView*>();
        QCOMPARE(switches->model()->columnCount(), 5);
        QCOMPARE(results->model()->columnCount(), 6);
        for (const QTableView* table : {switches, results})
            QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
    }

    void anEditOutdatesTheResultsUntilItIsUndone()
    {
        Editor editor(smallSquadron());
        begin(editor, 3);
        QVERIFY(hasEnded(editor));
        auto* table = editor.find<QTableView>("Results of the trials");
        const auto* state = editor.find<QLabel>("State of the trials");
        editor.trigger("wing.mirror");
        QVERIFY(state->text().contains(u"has changed"));
        QApplication::processEvents();
        clickItem(table, worstRunRow, 0);
        QVERIFY(!editor.playback().isPlaying());
        editor.history().undo();
        QVERIFY(state->isHidden());
        editor.workspace().document.startAfresh({});
        QVERIFY(!table->isVisible() && !editor.action("trials.run")->isEnabled());
    }

    void cancellingLeavesNoResults()
    {
        Editor editor(smallSquadron());
        begin(editor, maxTrialRuns);
        QVERIFY(editor.find<QWidget>("Progress of the trials")->isVisible());
        QApplication::processEvents();
        editor.clickButton("trials.cancel");
        QVERIFY(editor.action("trials.run")->isEnabled());
        QVERIFY(!editor.find<QWidget>("Progress of the trials")->isVisible());
        QVERIFY(!editor.find<QTableView>("Results of the trials")->isVisible());
    }
};

ECHELON_SUITE(TrialsTest)

} // namespace echelon::test

#include "trials_test.moc"
