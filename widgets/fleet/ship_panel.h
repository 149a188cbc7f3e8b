#pragma once

#include "core/model/ship_spec.h"
#include "widgets/forms/bound_form.h"

#include <QStackedWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace echelon {

class ShipCard;
struct Workspace;

/// The chosen ship: a card to read, and behind its Edit button the fields for its figures and weapons.
class ShipPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ShipPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QWidget* createShipPage();
    void createActions();
    void editShip(const QString& field, const std::function<void(ShipSpec&)>& change);
    void refresh();

    Workspace& m_workspace;
    QLabel* m_name;
    QLabel* m_about;
    QComboBox* m_role;
    QToolButton* m_edit;
    QStackedWidget* m_body;
    ShipCard* m_card;
    BoundForm<ShipSpec>* m_form;
};

} // namespace echelon
