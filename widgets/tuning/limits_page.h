#pragma once

#include "core/planning/tuning_limits.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QTabBar;
class QTableWidget;

namespace echelon {

class ShipArt;

/// Lets the player edit `limits`: how freely the tuner works, and which ships and cells are pinned.
class LimitsPage : public QWidget {
    Q_OBJECT

public:
    LimitsPage(const Design& design, TuningLimits& limits, const ShipArt& art, QWidget* parent = nullptr);

private:
    class PinDelegate;

    QComboBox* createModes();
    QListWidget* createShipList();
    void createGrid();
    WingIndex wing() const;
    void showWing();

    const Design& m_design;
    TuningLimits& m_limits;
    const ShipArt& m_art;
    QTabBar* m_wings;
    QTableWidget* m_grid;
};

} // namespace echelon
