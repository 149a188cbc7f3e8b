#pragma once

#include "core/model/ship_spec.h"

#include <QStackedWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;

namespace echelon {

class NumberField;
class WeaponTable;
struct Workspace;

/// The chosen ship's figures and weapons.
class ShipPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ShipPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    QFormLayout* createFigures();
    void editShip(const QString& field, const std::function<void(ShipSpec&)>& change);
    void refresh();

    Workspace& m_workspace;
    QLabel* m_name;
    QComboBox* m_size;
    EnumTable<Figure, NumberField*> m_figures{};
    NumberField* m_fighterWings;
    NumberField* m_fighters;
    WeaponTable* m_weapons;
};

} // namespace echelon
