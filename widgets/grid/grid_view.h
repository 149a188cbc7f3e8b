#pragma once

#include "core/model/design.h"
#include "widgets/grid/grid_pointer.h"

#include <QTableView>

namespace echelon {

struct Workspace;

/// The 7×7 grid: which cells are selected, and the edits that move the selection with them.
class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(Workspace& workspace, QWidget* parent = nullptr);

    std::vector<Cell> selectedCells() const;
    void selectCells(const std::vector<Cell>& cells);
    Cell currentCell() const;
    QRect cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF position) const;
    /// Makes its occupant the chosen one in every panel.
    void chooseSlotAt(Cell cell);

    /// The tightness that new slots get.
    Tightness tightness() const { return m_tightness; }
    void setTightness(Tightness tightness) { m_tightness = tightness; }

    void place(Cell cell, const Occupant& occupant);
    void moveSelection(int rows, int cols);

    QSize minimumSizeHint() const override { return {320, 320}; }
    QSize sizeHint() const override { return {460, 460}; }

Q_SIGNALS:
    void selectedCellsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    /// A quick second click is a click like any other.
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChosen();

    Workspace& m_workspace;
    Tightness m_tightness = Tightness::Defend;
    GridPointer m_pointer;
};

} // namespace echelon
