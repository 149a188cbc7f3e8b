#pragma once

#include "tests/stress/input_queue.h"

#include <QEventLoop>
#include <QMap>
#include <QRandomGenerator>
#include <QTimer>

class QFileDialog;
class QMenu;

namespace echelon {
class MainWindow;
}

namespace echelon::test {

class Sandbox;

/// Does at random what a player can do. It knows no panel or action, and uses whatever it finds on screen.
/// QT_LOGGING_RULES=echelon.stress.debug=true lists what it does.
class RandomUser {
public:
    RandomUser(const Sandbox& sandbox, quint32 seed);

    /// Performs `count` actions, or fewer if it quits, and then as many as it takes to leave any dialog.
    void use(MainWindow& window, int count);

    int actionCount() const { return m_actionCount; }
    /// By id. One that was never enabled at its turn has 0.
    const QMap<QString, int>& timesTriggered() const { return m_timesTriggered; }

private:
    void takeTurn();
    void act();

    void useWindow(QWidget& window);
    void useMenu(QMenu& menu);
    void useDialog(QWidget& dialog);
    void answerFileDialog(QFileDialog& dialog);
    void answerFoldersDialog(QWidget& dialog);
    void triggerAction();

    void click(QWidget& window);
    void doubleClick(QWidget& window);
    void drag(QWidget& window);
    void dragAndDrop(QWidget& window);
    void turnWheel(QWidget& window);
    void pressKeys(QWidget& window);
    void type(QWidget& window);
    void clickOn(const QWidget& widget);

    QWidget& anyWidgetIn(QWidget& window);
    /// In its window's coordinates.
    QPoint anyPointIn(const QWidget& widget);
    QKeyCombination anyKey();
    Qt::KeyboardModifiers anyModifiers();
    bool oneIn(int times) { return m_random.bounded(times) == 0; }

    template <class Items>
    auto anyOf(const Items& items)
    {
        return items[m_random.bounded(static_cast<int>(std::size(items)))];
    }

    const Sandbox& m_sandbox;
    quint32 m_seed;
    QRandomGenerator m_random;
    InputQueue m_input;
    MainWindow* m_window = nullptr;
    QEventLoop m_loop;
    QTimer m_nextTurn;
    std::optional<int> m_busyLoopLevel; ///< Of the innermost turn that has not returned.
    int m_actionCount = 0;
    int m_lastAction = 0;
    QMap<QString, int> m_timesTriggered;
};

} // namespace echelon::test
