#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QSettings>

namespace echelon::test {

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void aSavedLayoutIsKeptAndNewPanelsBecomeTabs()
    {
        QMainWindow earlier;
        for (const char* name : {"fleet", "escorts", "ship", "scenario", "preview", "findings", "switches"}) {
            auto* dock = new QDockWidget(&earlier);
            dock->setObjectName(QLatin1String(name));
            earlier.addDockWidget(
                dock->objectName() == u"preview" ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
        }
        earlier.show();
        QSettings().setValue("window/docks", earlier.saveState());

        Editor editor{RecoveryFolder()};
        editor.launch();
        const auto dock = [&](const char* name) {
            return editor.window().findChild<QDockWidget*>(QLatin1String(name));
        };
        QCOMPARE(editor.window().dockWidgetArea(dock("preview")), Qt::LeftDockWidgetArea);
        QCOMPARE(editor.window().dockWidgetArea(dock("ship")), Qt::RightDockWidgetArea);
        QVERIFY(editor.window().tabifiedDockWidgets(dock("preview")).contains(dock("trials")));
    }
};

ECHELON_SUITE(LayoutTest)

} // namespace echelon::test

#include "layout_test.moc"
