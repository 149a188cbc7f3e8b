#pragma once

#include "core/model/design.h"

#include <QObject>

class QDropEvent;
class QMouseEvent;

namespace echelon {

class GridView;
struct Workspace;

/// The mouse on the grid. A click on an empty cell places the chosen ship, a click on a slot selects it,
/// and a drag moves slots or, from an empty cell, selects a block. Selecting is left to the table view.
class GridPointer : public QObject {
    Q_OBJECT

public:
    GridPointer(Workspace& workspace, GridView& grid);

    /// Ends a drag with no effect.
    void letGo();
    /// What would be placed or moved if the button were clicked or let go now.
    std::vector<Slot> ghosts() const;

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    /// What the held button is doing.
    enum class Gesture : std::uint8_t { None, Selecting, Placing, Moving };

    // Each returns whether the event is kept from the table view.
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);

    void dragOver(QDropEvent& event);
    void drop(QDropEvent& event);
    void hover(std::optional<Cell> cell);
    /// Lets other panels show the design as the ghosts would leave it.
    void showDraft();
    void clickEmptyCell(Cell cell);

    Workspace& m_workspace;
    GridView& m_grid;
    Gesture m_gesture = Gesture::None;
    Cell m_pressed;
    std::optional<Cell> m_hovered;
    std::optional<Occupant> m_incoming; ///< Being dragged over from the fleet.
};

} // namespace echelon
