#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace echelon {

class BridgeWatch;
class GameLink;

/// The game's end of the status bar: work in progress, the game's answer, and the way in and out.
class GameStatus : public QWidget {
    Q_OBJECT

public:
    struct Buttons {
        QAction* cancel = nullptr;
        QAction* warnings = nullptr;
        QAction* importSave = nullptr;
        QAction* send = nullptr;
    };

    GameStatus(const GameLink& link, const BridgeWatch& bridge, const Buttons& buttons);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const BridgeWatch& m_bridge;
    QLabel* m_answer;
    QToolButton* m_send;
};

} // namespace echelon
