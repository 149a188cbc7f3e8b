#include "widgets/style/player_input.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPointer>
#include <QTimer>

namespace echelon {

void commitTyping()
{
    // Anything else keeps the focus, as the preview must while a key flies the flagship.
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!qobject_cast<QLineEdit*>(field) && !qobject_cast<QAbstractSpinBox*>(field) &&
        !qobject_cast<QComboBox*>(field))
        return;
    field->clearFocus();
    if (field && field->isVisible())
        field->setFocus();
}

bool isPlayerMidAction()
{
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           QApplication::mouseButtons() != Qt::NoButton;
}

void whenPlayerIsFree(const QObject* context, const std::function<void()>& deed)
{
    constexpr std::chrono::milliseconds retry{100};

    if (isPlayerMidAction())
        QTimer::singleShot(retry, context, [context, deed] { whenPlayerIsFree(context, deed); });
    else
        deed();
}

} // namespace echelon
