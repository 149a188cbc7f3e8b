#pragma once

#include "core/model/ship_spec.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace echelon {

/// A ship's weapons, each a row of fields.
class WeaponTable : public QWidget {
    Q_OBJECT

public:
    explicit WeaponTable(QWidget* parent = nullptr);
    ~WeaponTable() override;

    void showWeapons(const std::vector<Weapon>& weapons);

Q_SIGNALS:
    void edited(const std::vector<echelon::Weapon>& weapons);

private:
    struct Row;

    void addRow();

    std::vector<Weapon> m_weapons;
    std::vector<Row> m_rows; ///< Rows to spare are hidden, as one may be in the middle of a signal.
    QGridLayout* m_grid;
    QToolButton* m_add;
};

} // namespace echelon
