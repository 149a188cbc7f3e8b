#pragma once

#include "core/model/ship_spec.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QMenu;

namespace echelon {

class FleetModel;
class OccupantModel;
struct Workspace;

/// The player's ships, and the hull classes, to choose from.
class FleetPanel : public QWidget {
    Q_OBJECT

public:
    explicit FleetPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {290, 360}; }

Q_SIGNALS:
    void figuresWanted();

private:
    void setUpList(QListView& view, OccupantModel& model);
    void createActions();
    void add(const ShipSpec& pattern, const QString& description);
    void refreshActions();

    Workspace& m_workspace;
    FleetModel* m_model;
    QLineEdit* m_search;
    QListView* m_ships;
    QMenu* m_addMenu = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_flagship = nullptr;
    QList<QAction*> m_shipActions; ///< All that need a chosen ship.
};

} // namespace echelon
