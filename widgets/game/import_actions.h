#pragma once

#include "widgets/game/late_results.h"

#include <functional>

class QAction;

namespace echelon {

class BridgeWatch;
struct CampaignState;
class GameLink;
struct LoadedDesign;
struct LoadProgress;
struct Workspace;

/// Brings the player's fleet in, from a save or from the running game.
class ImportActions : public QObject {
    Q_OBJECT

public:
    /// `mayDiscard` asks about unsaved changes.
    ImportActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge, QWidget& window,
                  std::function<bool()> mayDiscard);

    QAction* importAction() const { return m_import; }

    void startDesignFrom(const QString& save);
    void takeFleetAndWings(const CampaignState& state);
    /// Asks which campaign the design is for, and fits it to that fleet. `then` follows if it has one now.
    void chooseCampaign(const std::function<void()>& then);

Q_SIGNALS:
    /// A new design was made from a save.
    void designStarted();

private:
    enum class Take : std::uint8_t { Fleet, FleetAndWings, NewDesign };
    using Read = std::function<CampaignState(const LoadProgress&)>;

    void chooseSave();
    void importSave(const QString& save, Take take, const std::function<void()>& then = {});
    void pull(const CampaignState& state, Take take);
    void bringIn(const QString& title, const Read& read, Take take, const std::function<void()>& then = {});
    void startDesign(const LoadedDesign& imported);
    void updateDesign(const LoadedDesign& imported, Take take);
    void tell(const QString& headline, const QStringList& details);

    Workspace& m_workspace;
    GameLink& m_link;
    BridgeWatch& m_bridge;
    QWidget& m_window;
    LateResults m_late;
    std::function<bool()> m_mayDiscard;
    QAction* m_import = nullptr;
};

} // namespace echelon
