#pragma once

#include "core/model/ship_spec.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QMenu;
class QToolButton;

namespace echelon {

class FleetModel;
class ShipActions;
struct Workspace;

/// The player's ships, and the hull classes, to choose from.
class FleetPanel : public QWidget {
    Q_OBJECT

public:
    explicit FleetPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {310, 460}; }

    /// Puts another way to find ships at the head of the Add menu.
    void offerShipSource(QAction* action);
    /// Adds a ship like `pattern`, and chooses it.
    void addNew(const ShipSpec& pattern) { add(pattern, tr("Add %1")); }

private:
    void setUpShipList();
    QListView* createClassList();
    QToolButton* createSortButton();
    void chooseSelectedRows();
    void selectChosenRows();
    void showShipMenu(QPoint position);
    void createActions();
    void add(const ShipSpec& pattern, const QString& description);
    void offerSuccessors(QMenu& menu, const ShipId& ship);
    void replaceChosen();
    void refreshActions();
    void refreshLostButton();

    Workspace& m_workspace;
    FleetModel* m_model;
    QLineEdit* m_search;
    QListView* m_ships;
    QToolButton* m_lostButton;
    ShipId m_lostShip; ///< The one that the button replaces.
    QMenu* m_addMenu = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_replace = nullptr;
    QAction* m_flagship = nullptr;
    QAction* m_rename = nullptr;
    ShipActions* m_shipActions = nullptr;
    bool m_isPassingSelection = false; ///< Between the list and the workspace, which would echo it.
};

} // namespace echelon
