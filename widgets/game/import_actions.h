#pragma once

#include <QObject>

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

private:
    enum class Take : std::uint8_t { Fleet, FleetAndWings, NewDesign };

    void chooseSave();
    void pull(Take take);
    void bringIn(const QString& title, const std::function<CampaignState(const LoadProgress&)>& read,
                 Take take);
    void startDesign(const LoadedDesign& imported);
    void updateDesign(const LoadedDesign& imported, Take take);
    void tell(const QString& headline, const QStringList& details);

    Workspace& m_workspace;
    GameLink& m_link;
    BridgeWatch& m_bridge;
    QWidget& m_window;
    std::function<bool()> m_mayDiscard;
    QAction* m_import = nullptr;
};

} // namespace echelon
