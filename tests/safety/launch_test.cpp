#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "tests/safety/hands.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>

namespace echelon::test {

class LaunchTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString saved(const char* name, const Design& design) const
    {
        saveDesign(design, m_scratch.path(name));
        return m_scratch.path(name);
    }

    static QDockWidget* dock(Editor& editor, const char* name)
    {
        return editor.window().findChild<QDockWidget*>(QLatin1String(name));
    }

    static QList<QRect> dockPlaces(Editor& editor)
    {
        QList<QRect> places;
        for (const char* name : {"fleet", "escorts", "preview", "findings"})
            places << (dock(editor, name)->isVisible() ? dock(editor, name)->geometry() : QRect());
        return places;
    }

    static void rearrange(Editor& editor)
    {
        dock(editor, "findings")->close();
        editor.window().addDockWidget(Qt::RightDockWidgetArea, dock(editor, "fleet"));
    }

    /// As a file manager would, which prefers to move. Gives the action that was agreed.
    static Qt::DropAction dropOn(QWidget* target, const QList<QUrl>& urls)
    {
        QMimeData data;
        data.setUrls(urls);
        const QPoint position = target->rect().center();
        QDragEnterEvent enter(position, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QApplication::sendEvent(target, &enter);
        if (!enter.isAccepted())
            return Qt::IgnoreAction;
        QDropEvent drop(position, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(target, &drop);
        return drop.dropAction();
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void theFirstLaunchFliesTheExample()
    {
        Editor editor(RecoveryFolder{});
        editor.launch();
        QCOMPARE(editor.design(), exampleDesign());
        QVERIFY(editor.playback().isPlaying() && !editor.window().isWindowModified());
        QCOMPARE(editor.statusText(), QString());
    }

    void theLastFileIsReopenedAndNothingElseIsLoaded()
    {
        const QString path = saved("last.json", fleetOf(2));
        Editor(RecoveryFolder{}).launch(path);

        Editor editor(RecoveryFolder{});
        QCOMPARE(editor.design(), Design());
        const QSignalSpy loads(&editor.workspace().document, &Document::replaced);
        editor.launch();
        QCOMPARE(editor.design(), fleetOf(2));
        QCOMPARE(editor.workspace().document.path(), path);
        QCOMPARE(loads.size(), 1);
    }

    void anArgumentComesBeforeTheLastFile()
    {
        Editor(RecoveryFolder{}).launch(saved("last.json", fleetOf(2)));
        Editor editor(RecoveryFolder{});
        editor.launch(saved("asked.json", fleetOf(3)));
        QCOMPARE(editor.design(), fleetOf(3));
    }

    void aMissingLastFileGivesWayToTheExample()
    {
        const QString path = saved("gone.json", fleetOf(2));
        Editor(RecoveryFolder{}).launch(path);
        QVERIFY(QFile::remove(path));
        Editor editor(RecoveryFolder{});
        editor.launch();
        QCOMPARE(editor.design(), exampleDesign());
        QVERIFY(editor.statusText().contains(u"gone.json: cannot be read"));
    }

    void aBadArgumentIsReported()
    {
        Editor editor(RecoveryFolder{});
        editor.answer(QMessageBox::Ok);
        editor.launch(m_scratch.path("absent.json"));
        QVERIFY(editor.lastMessage().contains(u"absent.json: cannot be read"));
        QCOMPARE(editor.design(), exampleDesign());
    }

    void theLayoutIsRemembered()
    {
        int height = 0;
        {
            Editor editor(RecoveryFolder{});
            editor.launch();
            rearrange(editor);
            height = editor.window().height() - 17;
            editor.window().resize(editor.window().width(), height);
            QCOMPARE(editor.window().height(), height);
            QVERIFY(editor.window().close());
        }
        Editor editor(RecoveryFolder{});
        editor.launch();
        QCOMPARE(editor.window().height(), height);
        QVERIFY(dock(editor, "findings")->isHidden());
        QCOMPARE(editor.window().dockWidgetArea(dock(editor, "fleet")), Qt::RightDockWidgetArea);

        editor.trigger("view.resetLayout");
        QVERIFY(dock(editor, "findings")->isVisible());
        QCOMPARE(editor.window().dockWidgetArea(dock(editor, "fleet")), Qt::LeftDockWidgetArea);
    }

    void resetPutsEveryDockBack()
    {
        Editor editor(fleetOf(1));
        editor.trigger("view.resetLayout");
        QApplication::processEvents();
        const QList<QRect> usual = dockPlaces(editor);
        rearrange(editor);
        dock(editor, "preview")->setFloating(true);
        QApplication::processEvents();
        QVERIFY(dockPlaces(editor) != usual);
        editor.trigger("view.resetLayout");
        QVERIFY(eventually([&] { return dockPlaces(editor) == usual; }));
    }

    void damagedSettingsAreIgnored()
    {
        QSettings().setValue("window/geometry", QByteArray("nonsense"));
        QSettings().setValue("window/docks", QByteArray("nonsense"));
        Editor editor(RecoveryFolder{});
        editor.launch();
        QVERIFY(!dockPlaces(editor).contains(QRect()));
    }

    void aDesignDroppedOnAnyPanelOpens()
    {
        Editor editor(fleetOf(1));
        int frigates = 1;
        for (QWidget* panel :
             {editor.grid().viewport(), editor.preview().viewport(), dock(editor, "escorts")->widget()}) {
            const Design design = fleetOf(++frigates);
            QCOMPARE(dropOn(panel, {QUrl::fromLocalFile(saved("dropped.json", design))}), Qt::CopyAction);
            QApplication::processEvents();
            QCOMPARE(editor.design(), design);
        }
        editor.dropShip("a", editor.grid().viewport(), editor.grid().cellRect({1, 1}).center());
        QCOMPARE(editor.slots().size(), 1U);
    }

    void aDropAsksAboutUnsavedChangesAndTakesOnlyOneDesign()
    {
        Editor editor(fleetOf(1));
        placeShip(editor);
        const Design mine = editor.design();
        const QUrl url = QUrl::fromLocalFile(saved("dropped.json", fleetOf(2)));
        QCOMPARE(dropOn(&editor.window(), {url, url}), Qt::IgnoreAction);
        QCOMPARE(dropOn(&editor.window(), {QUrl::fromLocalFile(m_scratch.write("ship.png", {}))}),
                 Qt::IgnoreAction);

        editor.answer(QMessageBox::Cancel);
        dropOn(&editor.window(), {url});
        QVERIFY(eventually([&] { return editor.lastMessage().startsWith(u"Save your changes"); }));
        QCOMPARE(editor.design(), mine);
        editor.answer(QMessageBox::Discard);
        dropOn(&editor.window(), {url});
        QVERIFY(eventually([&] { return editor.design() == fleetOf(2); }));
    }
};

ECHELON_SUITE(LaunchTest)

} // namespace echelon::test

#include "launch_test.moc"
