#include "tests/stress/random_user.h"

#include "app/editor/main_window.h"
#include "tests/stress/sandbox.h"
#include "widgets/game/folders_dialog.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QThread>

namespace echelon::test {
namespace {

Q_LOGGING_CATEGORY(stressLog, "echelon.stress", QtInfoMsg)

template <class Widget>
QList<Widget*> usableIn(const QWidget& window)
{
    QList<Widget*> widgets = window.findChildren<Widget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return widget->window() != &window || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return widgets;
}

/// The main window, floating panels, and dialogs that are not modal.
QWidgetList openWindows(QWidget& mainWindow)
{
    QWidgetList windows = mainWindow.findChildren<QWidget*>();
    windows.removeIf([](const QWidget* widget) {
        return !widget->isWindow() || !widget->isVisible() || widget->windowType() == Qt::ToolTip;
    });
    return windows << &mainWindow;
}

} // namespace

RandomUser::RandomUser(const Sandbox& sandbox, quint32 seed)
    : m_sandbox(sandbox)
    , m_seed(seed)
{
    m_nextTurn.setSingleShot(true);
    QObject::connect(&m_nextTurn, &QTimer::timeout, [this] { takeTurn(); });
}

void RandomUser::use(MainWindow& window, int count)
{
    m_window = &window;
    m_lastAction = m_actionCount + count;
    m_nextTurn.start();
    m_loop.exec();
}

// A turn that opens a dialog returns only once it closes, so later turns run within it. They must not run
// within a turn that is merely processing events, which does not deepen the loop level.
void RandomUser::takeTurn()
{
    m_nextTurn.start();
    const int level = QThread::currentThread()->loopLevel();
    if (m_busyLoopLevel == level)
        return;
    const bool isAtRest =
        !m_busyLoopLevel && !QApplication::activePopupWidget() && !QApplication::activeModalWidget();
    const QScopedValueRollback busy(m_busyLoopLevel, std::optional(level));
    if (!m_input.isEmpty()) {
        m_input.sendNext();
    } else if (isAtRest && (m_actionCount >= m_lastAction || !m_window->isVisible())) {
        m_nextTurn.stop();
        m_loop.quit();
    } else {
        act();
    }
}

void RandomUser::act()
{
    // Background work can change what an action finds. With dice of its own, the next is still the same.
    std::seed_seq seeds{m_seed, static_cast<quint32>(++m_actionCount)};
    m_random.seed(seeds);

    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* window = popup ? popup : dialog;
    if (!window)
        window = oneIn(2) ? m_window : anyOf(openWindows(*m_window));
    qCDebug(stressLog) << "Action" << m_actionCount << "in" << window;
    m_input.aimAt(window->windowHandle());
    if (!popup) {
        // The offscreen platform leaves a closed window active.
        window->activateWindow();
    }

    if (auto* menu = qobject_cast<QMenu*>(window))
        useMenu(*menu);
    else if (popup || dialog)
        useDialog(*window);
    else if (oneIn(3))
        triggerAction();
    else
        useWindow(*window);
}

void RandomUser::useWindow(QWidget& window)
{
    static constexpr std::array gestures{
        &RandomUser::click,       &RandomUser::click, &RandomUser::click,     &RandomUser::doubleClick,
        &RandomUser::drag,        &RandomUser::drag,  &RandomUser::turnWheel, &RandomUser::pressKeys,
        &RandomUser::dragAndDrop, &RandomUser::type};
    (this->*anyOf(gestures))(window);
}

void RandomUser::useMenu(QMenu& menu)
{
    if (menu.isEmpty() || oneIn(4))
        m_input.pressKey(Qt::Key_Escape);
    else
        m_input.click(menu.actionGeometry(anyOf(menu.actions())).center());
}

void RandomUser::useDialog(QWidget& dialog)
{
    // The two kinds that take paths get no stray keys, which could name a place outside the sandbox.
    if (auto* fileDialog = qobject_cast<QFileDialog*>(&dialog))
        return answerFileDialog(*fileDialog);
    if (dynamic_cast<FoldersDialog*>(&dialog))
        return answerFoldersDialog(dialog);

    const auto buttons = usableIn<QPushButton>(dialog);
    if (oneIn(6))
        m_input.pressKey(Qt::Key_Escape);
    else if (!buttons.isEmpty() && oneIn(2))
        clickOn(*anyOf(buttons));
    else
        useWindow(dialog);
}

void RandomUser::answerFileDialog(QFileDialog& dialog)
{
    if (oneIn(4))
        return dialog.reject();
    QString path = anyOf(m_sandbox.filesToOpen());
    if (dialog.fileMode() == QFileDialog::Directory)
        path = anyOf(m_sandbox.folders());
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = anyOf(m_sandbox.filesToWrite());
    dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

void RandomUser::answerFoldersDialog(QWidget& dialog)
{
    if (oneIn(3))
        dialog.findChild<QLineEdit*>()->setText(m_sandbox.gameFolder());
    const auto* choices = oneIn(3) ? &dialog : dialog.findChild<QDialogButtonBox*>();
    clickOn(*anyOf(choices->findChildren<QPushButton*>()));
}

// Those used least go first, so that a run soon reaches them all.
void RandomUser::triggerAction()
{
    QMap<int, QList<QAction*>> byUse;
    for (QAction* action : m_window->workspace().actions.all()) {
        const int times = m_timesTriggered[action->objectName()];
        if (action->isEnabled())
            byUse[times] << action;
    }
    QAction* action = anyOf(byUse.first());
    qCDebug(stressLog) << "  triggers" << action->objectName();
    ++m_timesTriggered[action->objectName()];
    action->trigger();
}

void RandomUser::click(QWidget& window)
{
    const QPoint point = anyPointIn(anyWidgetIn(window));
    const Qt::MouseButton button = oneIn(6) ? Qt::RightButton : Qt::LeftButton;
    m_input.click(point, button, anyModifiers());
}

void RandomUser::doubleClick(QWidget& window)
{
    m_input.doubleClick(anyPointIn(anyWidgetIn(window)));
}

void RandomUser::drag(QWidget& window)
{
    const QWidget& widget = anyWidgetIn(window);
    const Qt::MouseButton button =
        oneIn(5) ? anyOf(std::array{Qt::MiddleButton, Qt::RightButton}) : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    m_input.press(anyPointIn(widget), button, modifiers);
    m_input.move(anyPointIn(widget));
    if (oneIn(4))
        m_input.pressKey(anyKey());
    const QPoint end = anyPointIn(oneIn(5) ? window : widget);
    m_input.move(end);
    m_input.release(end, button, modifiers);
}

// The offscreen platform cannot carry a drag between widgets, so these are the events that it would send.
void RandomUser::dragAndDrop(QWidget& window)
{
    auto sources = usableIn<QAbstractItemView>(window);
    sources.removeIf([](const auto* view) { return !view->dragEnabled() || view->model()->rowCount() == 0; });
    auto targets = usableIn<QWidget>(window);
    targets.removeIf([](const QWidget* widget) {
        return !widget->acceptDrops() || qobject_cast<const QLineEdit*>(widget);
    });
    if (sources.isEmpty() || targets.isEmpty())
        return click(window);

    const QAbstractItemModel* model = anyOf(sources)->model();
    const std::unique_ptr<QMimeData> data(
        model->mimeData({model->index(m_random.bounded(model->rowCount()), 0)}));
    QWidget* target = anyOf(targets);
    qCDebug(stressLog) << "  drops on" << target;
    const QPoint point = target->mapFrom(&window, anyPointIn(*target));
    QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    if (data && QApplication::sendEvent(target, &enter) && enter.isAccepted()) {
        QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(target, &drop);
    }
}

void RandomUser::turnWheel(QWidget& window)
{
    const QPoint point = anyPointIn(anyWidgetIn(window));
    const int notches = anyOf(std::array{-20, -3, -1, 1, 3, 20});
    m_input.turnWheel(point, notches, anyModifiers());
}

void RandomUser::pressKeys(QWidget& window)
{
    if (QWidget& widget = anyWidgetIn(window); widget.focusPolicy() != Qt::NoFocus)
        widget.setFocus();
    for (int left = m_random.bounded(1, 5); left > 0; --left)
        m_input.pressKey(anyKey());
}

void RandomUser::type(QWidget& window)
{
    static constexpr std::array texts{u"0",        u"7",     u"-1",      u"62,5",      u"450", u"1e9",
                                      u"99999999", u"<b>&a", u"%1 \"%n", u"Ægir 舰队", u" "};
    if (const auto fields = usableIn<QLineEdit>(window); !fields.isEmpty()) {
        QLineEdit* field = anyOf(fields);
        qCDebug(stressLog) << "  types in" << field->parent() << field->accessibleName();
        field->setFocus();
        field->selectAll();
    }
    m_input.type(QString::fromUtf16(anyOf(texts)));
    if (!oneIn(3))
        m_input.pressKey(anyOf(std::array{Qt::Key_Return, Qt::Key_Tab}));
}

void RandomUser::clickOn(const QWidget& widget)
{
    qCDebug(stressLog) << "  clicks" << &widget << widget.property("text");
    m_input.click(widget.mapTo(widget.window(), widget.rect().center()));
}

// By size alone, small buttons would hardly be hit; by number alone, the grid and the preview would not.
QWidget& RandomUser::anyWidgetIn(QWidget& window)
{
    QWidget* widget = oneIn(2) ? window.childAt(anyPointIn(window)) : nullptr;
    if (!widget || widget->layout()) {
        auto controls = usableIn<QWidget>(window);
        controls.removeIf(
            [](const QWidget* found) { return found->layout() || qobject_cast<const QLabel*>(found); });
        widget = controls.isEmpty() ? &window : anyOf(controls);
    }
    qCDebug(stressLog) << "  uses" << widget << "in" << widget->parent();
    return *widget;
}

QPoint RandomUser::anyPointIn(const QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const QPoint offset{m_random.bounded(qMax(1, area.width())), m_random.bounded(qMax(1, area.height()))};
    return widget.mapTo(widget.window(), area.topLeft() + offset);
}

QKeyCombination RandomUser::anyKey()
{
    static constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,        Qt::Key_Down,
                                     Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageDown,  Qt::Key_Tab,
                                     Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape,    Qt::Key_Delete,
                                     Qt::Key_F2,     Qt::Key_Menu,  Qt::Key_Backspace, Qt::Key_W,
                                     Qt::Key_A,      Qt::Key_S,     Qt::Key_D};
    if (const QKeySequence shortcut = anyOf(m_window->workspace().actions.all())->shortcut();
        !shortcut.isEmpty() && oneIn(2))
        return shortcut[0];
    const Qt::Key key = anyOf(keys);
    return anyModifiers() | key;
}

Qt::KeyboardModifiers RandomUser::anyModifiers()
{
    return oneIn(4) ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                    : Qt::NoModifier;
}

} // namespace echelon::test
