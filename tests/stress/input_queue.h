#pragma once

#include <QPointer>
#include <QWindow>

#include <deque>
#include <functional>

namespace echelon::test {

/// Input as the window system gives it, so that shortcuts, grabs, focus and modality all apply. Events wait
/// in a queue, since a press can open a menu whose own event loop must then get the release.
class InputQueue {
public:
    /// Positions are in this window.
    void aimAt(QWindow* window) { m_window = window; }

    void press(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void move(QPoint position);
    void release(QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint position);
    void turnWheel(QPoint position, int notches, Qt::KeyboardModifiers modifiers);
    void pressKey(QKeyCombination key);
    void type(const QString& text);

    bool isEmpty() const { return m_events.empty(); }
    void sendNext();

private:
    QPoint inside(QPoint position) const;

    QPointer<QWindow> m_window;
    std::deque<std::function<void()>> m_events;
};

} // namespace echelon::test
