#include "widgets/style/keyboard_manners.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>

namespace echelon {
namespace {

bool keepKeyInMenu(QObject* receiver, QKeyEvent& key)
{
    if (!qobject_cast<QMenu*>(receiver) || key.modifiers() != Qt::NoModifier)
        return false;
    key.accept();
    return true;
}

/// Qt does not hide such a dock, but moves it out of the window.
bool isInCoveredDock(const QWidget* widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(widget))
            return widget->geometry().right() < 0;
    }
    return false;
}

bool passFocusOn(QWidget* receiver, const QFocusEvent& focus)
{
    const bool isForward = focus.reason() == Qt::TabFocusReason;
    if ((!isForward && focus.reason() != Qt::BacktabFocusReason) || !isInCoveredDock(receiver))
        return false;
    QKeyEvent tab(QEvent::KeyPress, isForward ? Qt::Key_Tab : Qt::Key_Backtab, Qt::NoModifier);
    QCoreApplication::sendEvent(receiver, &tab);
    return true;
}

} // namespace

bool KeyboardManners::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride)
        return keepKeyInMenu(receiver, *static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::FocusIn && receiver->isWidgetType())
        return passFocusOn(static_cast<QWidget*>(receiver), *static_cast<QFocusEvent*>(event));
    return false;
}

} // namespace echelon
