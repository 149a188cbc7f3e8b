#pragma once

#include "core/bridge/bridge_status.h"
#include "widgets/game/late_results.h"

class QAction;

namespace echelon {

class BridgeWatch;
class GameLink;
class ImportActions;
class NoticeBar;
class SendConflict;
struct Workspace;

/// Sends the design to the game, brings back what a send replaced, and takes the bridge out again.
class BridgeActions : public QObject {
    Q_OBJECT

public:
    BridgeActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge, ImportActions& imports,
                  QWidget& window);

    QAction* sendAction() const { return m_send; }

private:
    void send();
    /// `agreed` is what the player has just seen of the game, and chosen to replace.
    void startSending(const std::optional<Formations>& agreed = {});
    void askForCampaign();
    void settle(const SendConflict& conflict);
    void takeGamesSide(const SendConflict& conflict);
    void showStepsLeft(QStringList steps);
    void offerToSendAgain();
    void restore();
    void removeBridge();

    Workspace& m_workspace;
    GameLink& m_link;
    BridgeWatch& m_bridge;
    ImportActions& m_imports;
    QWidget& m_window;
    LateResults m_late;
    NoticeBar& m_bar;
    QAction* m_send = nullptr;
    Delivery m_delivery = Delivery::NothingSent; ///< That the bar last heard of.
};

} // namespace echelon
