#include "tests/stress/input_queue.h"

#include <QApplication>
#include <QTest>
#include <QWheelEvent>

namespace echelon::test {

void InputQueue::press(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    move(position);
    m_events.emplace_back([=, this] { QTest::mousePress(m_window, button, modifiers, inside(position)); });
}

void InputQueue::move(QPoint position)
{
    m_events.emplace_back([=, this] { QTest::mouseMove(m_window, inside(position)); });
}

void InputQueue::release(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    m_events.emplace_back([=, this] { QTest::mouseRelease(m_window, button, modifiers, inside(position)); });
}

void InputQueue::click(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    press(position, button, modifiers);
    release(position, button, modifiers);
}

void InputQueue::doubleClick(QPoint position)
{
    move(position);
    m_events.emplace_back([=, this] { QTest::mouseDClick(m_window, Qt::LeftButton, {}, inside(position)); });
}

void InputQueue::turnWheel(QPoint position, int notches, Qt::KeyboardModifiers modifiers)
{
    m_events.emplace_back([=, this] {
        QWheelEvent event(position, m_window->mapToGlobal(position), {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_window, &event);
    });
}

void InputQueue::pressKey(QKeyCombination key)
{
    m_events.emplace_back([=, this] {
        QTest::sendKeyEvent(QTest::Click, m_window, key.key(), QString(), key.keyboardModifiers());
    });
}

void InputQueue::type(const QString& text)
{
    for (const QChar letter : text) {
        m_events.emplace_back([=, this] {
            const auto key = static_cast<Qt::Key>(letter.toUpper().unicode());
            QTest::sendKeyEvent(QTest::Click, m_window, key, QString(letter), {});
        });
    }
}

void InputQueue::sendNext()
{
    // What was meant for a window that has closed goes nowhere, but the mouse's button still comes up.
    if (!m_window || !m_window->isVisible()) {
        m_events.clear();
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}) {
            if (QWindow nowhere; QApplication::mouseButtons().testFlag(button)) {
                nowhere.resize(2, 2);
                QTest::mouseRelease(&nowhere, button);
            }
        }
        return;
    }
    const std::function<void()> send = std::move(m_events.front());
    m_events.pop_front();
    send();
}

/// Qt Test refuses a point outside the window, and takes (0, 0) for its centre.
QPoint InputQueue::inside(QPoint position) const
{
    return {qMax(1, qMin(position.x(), m_window->width() - 1)),
            qMax(0, qMin(position.y(), m_window->height() - 1))};
}

} // namespace echelon::test
