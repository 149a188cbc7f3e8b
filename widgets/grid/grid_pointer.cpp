#include "widgets/grid/grid_pointer.h"

#include "core/base/find.h"
#include "core/model/wing_edits.h"
#include "widgets/document/occupant_mime.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_view.h"

#include <QMouseEvent>

namespace echelon {

GridPointer::GridPointer(Workspace& workspace, GridView& grid)
    : m_workspace(workspace)
    , m_grid(grid)
{
    grid.viewport()->installEventFilter(this);
    // An undo, or a key for another wing, takes away what was being dragged.
    connect(&workspace.document, &Document::changed, this, &GridPointer::letGo);
    connect(&workspace.selection, &Selection::wingChanged, this, &GridPointer::letGo);
    connect(&workspace.selection, &Selection::wingChanged, &workspace.document, &Document::dropDraft);
    connect(&workspace.selection, &Selection::chosenChanged, &workspace.document, &Document::dropDraft);
}

void GridPointer::letGo()
{
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Moving)
        m_workspace.document.dropDraft();
}

bool GridPointer::eventFilter(QObject* /*viewport*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        return release(*static_cast<QMouseEvent*>(event));
    case QEvent::DragEnter:
    case QEvent::DragMove:
        dragOver(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::Drop:
        drop(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::DragLeave:
    case QEvent::Leave:
        m_incoming.reset();
        hover(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool GridPointer::press(const QMouseEvent& event)
{
    const auto cell = m_grid.cellAt(event.position());
    letGo();
    if (!cell)
        return true;
    m_pressed = *cell;
    const bool isFilled = m_workspace.wing().slotAt(*cell);
    const bool isPlain = event.modifiers() == Qt::NoModifier;
    // A press within the selection keeps it, so that all of it can be dragged or given to the menu.
    const bool keepsSelection = isFilled && isPlain && contains(m_grid.selectedCells(), *cell);
    if (isPlain)
        m_grid.chooseSlotAt(*cell);
    if (event.button() == Qt::LeftButton)
        m_gesture = !isPlain ? Gesture::Selecting : (isFilled ? Gesture::Moving : Gesture::Placing);
    return keepsSelection;
}

bool GridPointer::move(const QMouseEvent& event)
{
    hover(m_grid.cellAt(event.position()));
    if (m_gesture == Gesture::Placing && m_hovered != m_pressed)
        m_gesture = Gesture::Selecting;
    return m_gesture != Gesture::Selecting;
}

bool GridPointer::release(const QMouseEvent& event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const auto cell = m_grid.cellAt(event.position());
    if (gesture == Gesture::Moving && cell == m_pressed)
        m_grid.selectCells({m_pressed});
    else if (gesture == Gesture::Moving && cell)
        m_grid.moveSelection(cell->row - m_pressed.row, cell->col - m_pressed.col);
    else if (gesture == Gesture::Placing && cell == m_pressed)
        clickEmptyCell(m_pressed);
    m_grid.viewport()->update();
    return gesture != Gesture::Selecting;
}

void GridPointer::dragOver(QDropEvent& event)
{
    m_incoming = occupantIn(*event.mimeData(), m_workspace.design());
    hover(m_grid.cellAt(event.position()));
    event.setAccepted(m_incoming.has_value());
}

void GridPointer::drop(QDropEvent& event)
{
    m_incoming.reset();
    m_workspace.document.dropDraft();
    const auto occupant = occupantIn(*event.mimeData(), m_workspace.design());
    if (const auto cell = m_grid.cellAt(event.position()); cell && occupant) {
        m_grid.place(*cell, *occupant);
        m_grid.setFocus();
        event.accept();
    }
}

void GridPointer::hover(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) == cell)
        return;
    m_grid.viewport()->update();
    showDraft();
}

void GridPointer::showDraft()
{
    const std::vector<Slot> slots = ghosts();
    if (slots.empty()) {
        m_workspace.document.dropDraft();
        return;
    }
    const WingIndex wing = m_workspace.selection.wing();
    m_workspace.document.showDraft([&](Design& design) {
        if (m_incoming || m_gesture != Gesture::Moving) {
            place(design, wing, slots.front().cell, slots.front().occupant, m_grid.tightness());
            return;
        }
        std::vector<Cell> cells = m_grid.selectedCells();
        std::erase_if(cells, [&](Cell cell) { return !design.wings[wing].slotAt(cell); });
        moveSlots(design.wings[wing], cells, m_hovered->row - m_pressed.row, m_hovered->col - m_pressed.col);
    });
}

void GridPointer::clickEmptyCell(Cell cell)
{
    // The flagship is drawn at the centre, so a click there means the flagship.
    const ShipSpec* flagship = m_workspace.design().flagship();
    if (cell == centreCell && flagship)
        m_workspace.selection.chooseShip(flagship->id);
    else if (m_workspace.selection.ship() && m_workspace.selection.ship()->flagship)
        m_workspace.document.announce(
            GridView::tr("The flagship always flies at the centre. Choose another ship to place."));
    else if (m_workspace.selection.hasChosen())
        m_grid.place(cell, m_workspace.selection.chosen());
    else
        m_workspace.document.announce(
            GridView::tr("Choose a ship or a class in the fleet, then click a cell to place it."));
}

std::vector<Slot> GridPointer::ghosts() const
{
    std::vector<Slot> slots;
    if (!m_hovered)
        return slots;
    const Wing& wing = m_workspace.wing();
    const Selection& selection = m_workspace.selection;
    if (m_incoming) {
        slots.push_back(placedSlot(wing, *m_hovered, *m_incoming, m_grid.tightness()));
    } else if (m_gesture == Gesture::Moving && m_hovered != m_pressed) {
        for (const Cell cell : m_grid.selectedCells()) {
            if (const Slot* slot = wing.slotAt(cell))
                slots.emplace_back(*slot).cell = {cell.row + m_hovered->row - m_pressed.row,
                                                  cell.col + m_hovered->col - m_pressed.col};
        }
    } else if (m_gesture != Gesture::Selecting && selection.hasChosen() && !wing.slotAt(*m_hovered) &&
               m_hovered != centreCell && !(selection.ship() && selection.ship()->flagship)) {
        slots.push_back(placedSlot(wing, *m_hovered, selection.chosen(), m_grid.tightness()));
    }
    return slots;
}

} // namespace echelon
