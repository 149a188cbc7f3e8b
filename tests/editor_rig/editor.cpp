#include "tests/editor_rig/editor.h"

#include "app/editor/file_actions.h"
#include "core/io/built_in.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/grid/grid_view.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/theme.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QTest>
#include <QToolButton>

namespace echelon::test {

Editor::Editor(const RecoveryFolder& folder)
    : m_window(folder.path.isEmpty() ? m_ownFolder.path() : folder.path)
{
    theme::apply();
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
}

Editor::Editor()
    : Editor(RecoveryFolder())
{
    // Or a bar would ask for the game, and move the panels in the middle of a test.
    QSettings().setValue(u"game/declined", true);
    workspace().document.startAfresh(exampleDesign());
    playback().setPlaying(true);
    m_window.resize(1366, 740);
    m_window.show();
    activate(m_window);
}

Editor::Editor(const Design& design)
    : Editor()
{
    playback().setPlaying(false);
    workspace().document.startAfresh(design);
}

void Editor::launch(const QString& path)
{
    m_window.launch(path);
    activate(m_window);
}

Editor::~Editor()
{
    if (!m_answers.isEmpty() && !QTest::currentTestFailed())
        QTest::qFail("A dialog that was expected never opened", __FILE__, __LINE__);
}

bool Editor::open(const QString& path) const
{
    return find<FileActions>()->open(path);
}

QString Editor::statusText() const
{
    return m_window.statusBar()->currentMessage();
}

GridView& Editor::grid() const
{
    return *find<GridView>();
}

PreviewView& Editor::preview() const
{
    return *find<PreviewView>();
}

Playback& Editor::playback() const
{
    return *find<Playback>();
}

QAction* Editor::action(const char* id) const
{
    auto* found = m_window.findChild<QAction*>(QLatin1String(id));
    if (!found)
        qFatal("No action has the id %s", id);
    return found;
}

void Editor::trigger(const char* id) const
{
    QVERIFY2(action(id)->isEnabled(), id);
    action(id)->trigger();
}

void Editor::clickButton(const char* actionId) const
{
    for (QObject* user : action(actionId)->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(user))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(actionId);
}

void clickMenuEntry(QMenu& menu, const char* start)
{
    for (QAction* entry : menu.actions()) {
        if (entry->text().startsWith(QString::fromUtf8(start)))
            return QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(entry).center());
    }
    menu.close();
    QFAIL(start);
}

void Editor::pickFromButton(const char* buttonText, const char* entry) const
{
    for (QToolButton* button : m_window.findChildren<QToolButton*>()) {
        if (button->menu() && button->text() == QString::fromUtf8(buttonText)) {
            QTimer::singleShot(0, button, [=] { clickMenuEntry(*button->menu(), entry); });
            return QTest::mouseClick(button, Qt::LeftButton);
        }
    }
    QFAIL(buttonText);
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate(m_window);
    QTest::keyClick(m_window.focusWidget(), key, modifiers);
}

void Editor::typeInto(QWidget* field, const char* text)
{
    field->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, QString::fromUtf8(text));
}

void Editor::clickCell(Cell cell, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, grid().cellRect(cell).center());
}

void Editor::beginDrag(Cell from, Cell to) const
{
    QTest::mousePress(grid().viewport(), Qt::LeftButton, {}, grid().cellRect(from).center());
    QTest::mouseMove(grid().viewport(), grid().cellRect(to).center());
}

void Editor::endDrag(Cell at) const
{
    QTest::mouseRelease(grid().viewport(), Qt::LeftButton, {}, grid().cellRect(at).center());
}

void Editor::clickShip(const ShipId& ship) const
{
    auto* list = find<QListView>("Ships");
    const QModelIndex index = find<FleetModel>()->indexOf({.shipId = ship});
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
}

// The offscreen platform cannot carry a drag between widgets, so these are the events that it would send.
void Editor::dropShip(const ShipId& ship, QWidget* target, QPoint position) const
{
    const auto* model = find<FleetModel>();
    const std::unique_ptr<QMimeData> data(model->mimeData({model->indexOf({.shipId = ship})}));
    QDragEnterEvent enter(position, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(target, &enter);
    QDropEvent drop(position, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(target, &drop);
}

void Editor::onDialog(std::function<void(QDialog&)> answer)
{
    m_answers << std::move(answer);
    m_dialogWatch.start(1);
}

void Editor::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || m_answers.isEmpty())
        return;
    const auto answer = m_answers.takeFirst();
    if (m_answers.isEmpty())
        m_dialogWatch.stop();
    answer(*dialog);
}

void Editor::answer(int button)
{
    onDialog([this, button](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        m_lastMessage = box.text();
        QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(button)), Qt::LeftButton);
    });
}

void Editor::chooseFile(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        dynamic_cast<QFileDialog&>(dialog)
            .findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))
            ->setText(path);
        dialog.accept();
    });
}

void Editor::settle() const
{
    QVERIFY(eventually([this] { return !playback().isCatchingUp(); }));
}

void Editor::awaitAnalysis() const
{
    QVERIFY(eventually([analysis = find<LiveAnalysis>()] { return analysis->isCurrent(); }));
}

} // namespace echelon::test
