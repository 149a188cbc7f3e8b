#include "widgets/commands/key_button.h"

#include "core/base/find.h"

#include <QKeyEvent>

#include <array>

namespace echelon {
namespace {

bool isOnlyAModifier(int key)
{
    return contains(std::array{Qt::Key_Control, Qt::Key_Shift, Qt::Key_Alt, Qt::Key_AltGr, Qt::Key_Meta,
                               Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock,
                               Qt::Key_unknown},
                    key);
}

QKeySequence sequenceOf(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier | Qt::ShiftModifier);
    // Shift and 1 arrive as Shift and "!", which as a shortcut is plain "!".
    if (event.key() > Qt::Key_Space && event.key() < Qt::Key_Escape && !QChar::isLetter(event.key()))
        modifiers.setFlag(Qt::ShiftModifier, false);
    return {QKeyCombination(modifiers, static_cast<Qt::Key>(event.key()))};
}

} // namespace

KeyButton::KeyButton(QWidget* parent)
    : QPushButton(parent)
{
    setCheckable(true);
    connect(this, &QPushButton::toggled, this, &KeyButton::showState);
    showState();
}

bool KeyButton::event(QEvent* event)
{
    if (isChecked()) {
        switch (event->type()) {
        case QEvent::ShortcutOverride: // Or the dialog's own mnemonics would take Alt and a letter.
            event->accept();
            return true;
        case QEvent::KeyPress:
            capture(*static_cast<QKeyEvent*>(event));
            return true;
        case QEvent::FocusOut:
            setChecked(false);
            break;
        default:
            break;
        }
    }
    return QPushButton::event(event);
}

void KeyButton::showState()
{
    setText(isChecked() ? tr("Press a key…") : tr("C&hange Key"));
    if (isChecked())
        setFocus();
}

void KeyButton::capture(const QKeyEvent& event)
{
    if (event.isAutoRepeat() || event.key() == 0 || isOnlyAModifier(event.key()))
        return;
    setChecked(false);
    if (event.key() != Qt::Key_Escape)
        Q_EMIT captured(sequenceOf(event));
}

} // namespace echelon
