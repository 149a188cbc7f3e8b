#pragma once

#include <QWidget>

class QLabel;

namespace echelon {

class BridgeWatch;
class JobQueue;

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

    GameStatus(const JobQueue& jobs, const BridgeWatch& bridge, const Buttons& buttons);

private:
    void showAnswer(const BridgeWatch& bridge);

    QLabel* m_answer;
};

} // namespace echelon
