#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/style/number_field.h"

namespace echelon::test {

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoRestoreEveryState()
    {
        Editor editor{Design()};
        std::mt19937 random(5);
        std::vector states{editor.design()};
        for (int edit = 0; edit < 200; ++edit) {
            editor.workspace().document.edit({}, [&](Design& design) { editAtRandom(design, random); });
            if (editor.design() != states.back())
                states.push_back(editor.design());
        }
        QCOMPARE(editor.history().count() + 1, std::ssize(states));
        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            editor.trigger("edit.undo");
            QCOMPARE(editor.design(), *state);
        }
        QVERIFY(!editor.window().isWindowModified());
        while (editor.history().canRedo())
            editor.trigger("edit.redo");
        QCOMPARE(editor.design(), states.back());
    }

    void stepsOfOneFieldMergeAndCanCancelOut()
    {
        Editor editor(fleetOf(1));
        editor.find<NumberField>("Column spacing")->setFocus();
        editor.press(Qt::Key_Up);
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.design().spacing.column, 1600);
        QCOMPARE(editor.history().count(), 1);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.history().count(), 0);
    }
};

ECHELON_SUITE(HistoryTest)

} // namespace echelon::test

#include "history_test.moc"
