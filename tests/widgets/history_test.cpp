#include "core/model/scenario_edits.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/style/number_field.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

    void editsDeepInListsAreUndoneAndRedone()
    {
        Design start = fleetOf(6);
        start.scenarios.resize(3);
        for (int group = 0; group < 9; ++group)
            addHostileGroup(start.scenarios[group % 3], unitAt(group) * 5000, start.fleet);
        Document document;
        document.startAfresh(start);
        std::mt19937 random(7);
        const auto stir = [&](auto& list) {
            const auto at = list.begin() + static_cast<int>(random() % list.size());
            if (list.size() > 1 && random() % 2 == 0)
                list.erase(at);
            else
                list.insert(at, list[random() % list.size()]);
        };
        std::vector states{start};
        for (int edit = 0; edit < 120; ++edit) {
            document.edit({}, [&](Design& design) {
                stir(design.fleet);
                Scenario& scenario = design.scenarios[random() % design.scenarios.size()];
                scenario.groups.back().ships.back().spec.name += 'x';
                stir(scenario.groups.front().ships);
                if (edit % 5 == 0)
                    stir(scenario.groups);
                if (edit % 7 == 0)
                    stir(design.scenarios);
            });
            states.push_back(document.design());
        }
        for (const int step : {0, 120, 60, 61, 3, 119}) {
            document.history().setIndex(step);
            QVERIFY(document.design() == states[step]);
        }
    }

    void aStepKeepsOnlyWhatItChanged()
    {
#ifdef __GLIBC__
        const auto bytesInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        Design design = fleetOf(9);
        design.scenarios.resize(1);
        for (int group = 0; group < 50; ++group)
            addHostileGroup(design.scenarios[0], unitAt(group) * 5000, design.fleet);
        const double empty = bytesInUse();
        Document document;
        document.startAfresh(design);
        const double opened = bytesInUse();
        if (opened == empty)
            QSKIP("A sanitizer has replaced the allocator.");
        for (int edit = 0; edit < 20; ++edit) {
            document.edit({}, [](Design& edited) { ++edited.spacing.row; });
            document.edit({},
                          [](Design& edited) { edited.scenarios[0].groups[7].ships[1].spec.name += 'x'; });
        }
        QVERIFY2(bytesInUse() - opened < opened - empty, "Forty steps take less than one copy of the design");
#else
        QSKIP("It asks glibc how much memory is in use.");
#endif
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
