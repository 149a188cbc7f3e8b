#pragma once

#include "core/model/design.h"

#include <QTableView>

namespace echelon {

struct Workspace;

/// The 7×7 grid. A click on an empty cell places the chosen ship, a click on a slot selects it, and a
/// drag moves slots or, from an empty cell, selects a block.
class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(Workspace& workspace, QWidget* parent = nullptr);

    std::vector<Cell> selectedCells() const;
    void selectCells(const std::vector<Cell>& cells);
    Cell currentCell() const;
    QRect cellRect(Cell cell) const;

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
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the held button is doing.
    enum class Gesture : std::uint8_t { None, Selecting, Placing, Moving };

    std::optional<Cell> cellAt(QPointF position) const;
    void hover(std::optional<Cell> cell);
    void clickEmptyCell(Cell cell);
    void showChosen();
    void chooseSlotAt(Cell cell);
    std::vector<Slot> ghosts() const;
    void paintCell(QPainter& painter, Cell cell) const;

    Workspace& m_workspace;
    Tightness m_tightness = Tightness::Defend;
    Gesture m_gesture = Gesture::None;
    Cell m_pressed;
    std::optional<Cell> m_hovered;
    std::optional<Occupant> m_incoming; ///< Being dragged over from the fleet.
};

} // namespace echelon
