#include "widgets/style/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>

namespace echelon {

bool WheelGuard::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::Show && event->type() != QEvent::Wheel)
        return false;
    const bool isNumber = qobject_cast<QAbstractSpinBox*>(receiver) != nullptr;
    if (!isNumber && !qobject_cast<QComboBox*>(receiver))
        return false;

    auto* field = static_cast<QWidget*>(receiver);
    // Otherwise the wheel itself would give it the focus.
    if (field->focusPolicy() == Qt::WheelFocus)
        field->setFocusPolicy(Qt::StrongFocus);
    if (event->type() == QEvent::Show || (isNumber && field->hasFocus()))
        return false;
    event->ignore(); // Qt then offers it to the parent.
    return true;
}

} // namespace echelon
