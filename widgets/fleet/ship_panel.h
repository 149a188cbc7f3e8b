#pragma once

#include "core/model/ship_spec.h"
#include "widgets/forms/bound_form.h"

#include <QStackedWidget>

#include <functional>

class QLabel;

namespace echelon {

struct Workspace;

/// The chosen ship's figures and weapons.
class ShipPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ShipPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void editShip(const QString& field, const std::function<void(ShipSpec&)>& change);
    void refresh();

    Workspace& m_workspace;
    QLabel* m_name;
    BoundForm<ShipSpec>* m_form;
};

} // namespace echelon
