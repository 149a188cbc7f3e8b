#pragma once

#include "core/planning/tuner.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QTabBar;
class QTableWidget;

namespace echelon {

class ShipArt;

/// Lets the player choose how freely the tuner works, in `options`, and which slots are pinned, in `design`.
class LimitsPage : public QWidget {
    Q_OBJECT

public:
    LimitsPage(Design& design, TuningOptions& options, const ShipArt& art, QWidget* parent = nullptr);

private:
    class PinDelegate;

    QComboBox* createModes();
    void createShipList();
    void createGrid();
    WingIndex wing() const;
    void pinCell(Cell cell, bool isPinned);
    void showWing();
    void showPins();

    Design& m_design;
    TuningOptions& m_options;
    const ShipArt& m_art;
    QListWidget* m_ships;
    QTabBar* m_wings;
    QTableWidget* m_grid;
};

} // namespace echelon
