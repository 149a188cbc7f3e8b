#pragma once

#include <QObject>

class QAction;

namespace echelon {

class BridgeWatch;
struct Design;
class GameLink;
struct Workspace;

/// Sends the design to the game, and takes the bridge out again.
class BridgeActions : public QObject {
    Q_OBJECT

public:
    BridgeActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge, QWidget& window);

    QAction* sendAction() const { return m_send; }

private:
    void send();
    bool mayOverwriteWings();
    void showStepsLeft(const Design& design, QStringList steps);
    void removeBridge();

    Workspace& m_workspace;
    GameLink& m_link;
    BridgeWatch& m_bridge;
    QWidget& m_window;
    QAction* m_send = nullptr;
};

} // namespace echelon
