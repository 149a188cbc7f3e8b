#include "tests/editor_rig/editor.h"
#include "tests/stress/random_user.h"
#include "tests/stress/sandbox.h"
#include "tests/stress/undo_watch.h"
#include "tests/support/suite.h"

namespace echelon::test {

class RandomUseTest : public QObject {
    Q_OBJECT

    static int fromEnvironment(const char* name, int fallback)
    {
        bool isNumber = false;
        const int number = qEnvironmentVariableIntValue(name, &isNumber);
        if (!isNumber && qEnvironmentVariableIsSet(name))
            qFatal("%s must be a whole number", name);
        return isNumber ? number : fallback;
    }

private Q_SLOTS:
    void nothingBreaksAndEverythingCanBeUndone()
    {
        // Opening another design ends a history, so one check at the end would miss most edits.
        constexpr int actionsPerCheck = 25;
        constexpr int mostActionsPerEdit = 25;
        const int actions = fromEnvironment("ECHELON_STRESS_ACTIONS", 400);
        const int seed = fromEnvironment("ECHELON_STRESS_SEED", 1);
        qInfo() << actions << "actions with the seed" << seed;

        const Sandbox sandbox;
        RandomUser user(sandbox, seed);
        int edits = 0;
        int launches = 0;
        while (user.actionCount() < actions) {
            Editor editor;
            // Chance seldom builds a battle, and many actions need one.
            if (++launches % 2 == 0)
                QVERIFY(editor.open(sandbox.battleDesign()));
            UndoWatch history(editor.workspace().document, edits);
            while (user.actionCount() < actions && editor.window().isVisible()) {
                user.use(editor.window(), actionsPerCheck);
                history.verify();
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QStringLiteral("After action %1").arg(user.actionCount())));
            }
        }

        qInfo() << user.actionCount() << "actions made" << edits << "edits in" << launches << "launches";
        qInfo() << "Of" << user.timesTriggered().size()
                << "in the table, these were never triggered:" << user.timesTriggered().keys(0);
        QVERIFY(edits >= actions / mostActionsPerEdit);
    }
};

ECHELON_SUITE(RandomUseTest)

} // namespace echelon::test

#include "random_use_test.moc"
