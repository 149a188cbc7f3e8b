#include "widgets/grid/grid_view.h"

#include "core/model/find.h"
#include "core/model/wing_edits.h"
#include "core/text/names.h"
#include "widgets/document/occupant_mime.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/grid/wing_model.h"
#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace echelon {
namespace {

QRectF tileIn(const QRect& cell)
{
    return QRectF(cell).adjusted(2.5, 2.5, -2.5, -2.5);
}

} // namespace

GridView::GridView(Workspace& workspace, QWidget* parent)
    : QTableView(parent)
    , m_workspace(workspace)
{
    setModel(new WingModel(workspace, this));
    setAccessibleName(tr("Formation grid"));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setAcceptDrops(true);
    selectionModel()->setCurrentIndex(model()->index(centreCell.row, centreCell.col),
                                      QItemSelectionModel::NoUpdate);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &GridView::selectedCellsChanged);
    connect(&workspace.selection, &Selection::chosenChanged, this, &GridView::showChosen);
    connect(&workspace.selection, &Selection::wingChanged, this, [this] {
        m_gesture = Gesture::None;
        clearSelection();
        showChosen();
    });
    // An undo in the middle of a drag takes away what was being dragged.
    connect(&workspace.document, &Document::changed, this, [this] { m_gesture = Gesture::None; });
}

std::vector<Cell> GridView::selectedCells() const
{
    std::vector<Cell> cells;
    std::ranges::transform(selectedIndexes(), std::back_inserter(cells), WingModel::cellOf);
    return cells;
}

void GridView::selectCells(const std::vector<Cell>& cells)
{
    QItemSelection selection;
    for (const Cell cell : cells)
        selection.append(QItemSelectionRange(model()->index(cell.row, cell.col)));
    if (!cells.empty())
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

Cell GridView::currentCell() const
{
    return currentIndex().isValid() ? WingModel::cellOf(currentIndex()) : centreCell;
}

QRect GridView::cellRect(Cell cell) const
{
    return visualRect(model()->index(cell.row, cell.col));
}

std::optional<Cell> GridView::cellAt(QPointF position) const
{
    const QModelIndex index = indexAt(position.toPoint());
    return index.isValid() ? std::optional(WingModel::cellOf(index)) : std::nullopt;
}

void GridView::place(Cell cell, const Occupant& occupant)
{
    const WingIndex wing = m_workspace.selection.wing();
    m_workspace.document.edit(
        tr("Place %1 in %2").arg(Names::occupant(m_workspace.design(), occupant), Names::wingKey(wing)),
        [&](Design& design) { echelon::place(design, wing, cell, occupant, m_tightness); });
    selectCells({cell});
    chooseSlotAt(cell);
}

void GridView::moveSelection(int rows, int cols)
{
    std::vector<Cell> cells = selectedCells();
    std::erase_if(cells, [&](Cell cell) { return !m_workspace.wing().slotAt(cell); });
    bool fits = true;
    m_workspace.document.edit(tr("Move slots"), [&](Design& design) {
        fits = moveSlots(design.wings[m_workspace.selection.wing()], cells, rows, cols);
    });
    if (!fits) {
        m_workspace.document.announce(tr("That would move a slot off the grid."));
        return;
    }
    for (Cell& cell : cells)
        cell = {cell.row + rows, cell.col + cols};
    selectCells(cells);
}

void GridView::showChosen()
{
    const Occupant& chosen = m_workspace.selection.chosen();
    const Wing& wing = m_workspace.wing();
    const auto holdsChosen = [&](Cell cell) {
        return wing.slotAt(cell) && wing.slotAt(cell)->occupant == chosen;
    };
    const std::vector<ShipId>& ships = m_workspace.selection.ships();
    if (ships.size() > 1 || !std::ranges::any_of(selectedCells(), holdsChosen)) {
        std::vector<Cell> cells;
        for (const ShipId& ship : ships) {
            if (const Slot* slot = wing.slotOf(ship))
                cells.push_back(slot->cell);
        }
        selectCells(cells);
    }
    viewport()->update();
}

void GridView::chooseSlotAt(Cell cell)
{
    if (const Slot* slot = m_workspace.wing().slotAt(cell))
        m_workspace.selection.choose(slot->occupant);
}

void GridView::hover(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) != cell)
        viewport()->update();
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    const auto cell = cellAt(event->position());
    m_gesture = Gesture::None;
    if (!cell)
        return;
    m_pressed = *cell;
    const bool isFilled = m_workspace.wing().slotAt(*cell);
    const bool isPlain = event->modifiers() == Qt::NoModifier;
    // A press within the selection keeps it, so that all of it can be dragged or given to the menu.
    if (!(isFilled && isPlain && contains(selectedCells(), *cell)))
        QTableView::mousePressEvent(event);
    if (isPlain)
        chooseSlotAt(*cell);
    if (event->button() == Qt::LeftButton)
        m_gesture = !isPlain ? Gesture::Selecting : (isFilled ? Gesture::Moving : Gesture::Placing);
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    hover(cellAt(event->position()));
    if (m_gesture == Gesture::Placing && m_hovered != m_pressed)
        m_gesture = Gesture::Selecting;
    if (m_gesture == Gesture::Selecting)
        QTableView::mouseMoveEvent(event);
}

void GridView::mouseReleaseEvent(QMouseEvent* event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const auto cell = cellAt(event->position());
    if (gesture == Gesture::Selecting)
        QTableView::mouseReleaseEvent(event);
    else if (gesture == Gesture::Moving && cell == m_pressed)
        selectCells({m_pressed});
    else if (gesture == Gesture::Moving && cell)
        moveSelection(cell->row - m_pressed.row, cell->col - m_pressed.col);
    else if (gesture == Gesture::Placing && cell == m_pressed)
        clickEmptyCell(m_pressed);
    viewport()->update();
}

void GridView::clickEmptyCell(Cell cell)
{
    // The flagship is drawn at the centre, so a click there means the flagship.
    const ShipSpec* flagship = m_workspace.design().flagship();
    if (cell == centreCell && flagship)
        m_workspace.selection.chooseShip(flagship->id);
    else if (m_workspace.selection.ship() && m_workspace.selection.ship()->flagship)
        m_workspace.document.announce(
            tr("The flagship always flies at the centre. Choose another ship to place."));
    else if (m_workspace.selection.hasChosen())
        place(cell, m_workspace.selection.chosen());
    else
        m_workspace.document.announce(
            tr("Choose a ship or a class in the fleet, then click a cell to place it."));
}

void GridView::leaveEvent(QEvent* event)
{
    hover(std::nullopt);
    QTableView::leaveEvent(event);
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        clearSelection();
        m_workspace.selection.choose({});
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier) {
        selectCells({currentCell()});
        chooseSlotAt(currentCell());
    } else {
        QTableView::keyPressEvent(event);
    }
    viewport()->update();
}

void GridView::dragEnterEvent(QDragEnterEvent* event)
{
    m_incoming = occupantIn(*event->mimeData(), m_workspace.design());
    event->setAccepted(m_incoming.has_value());
}

void GridView::dragMoveEvent(QDragMoveEvent* event)
{
    hover(cellAt(event->position()));
    event->setAccepted(m_incoming && m_hovered);
}

void GridView::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_incoming.reset();
    hover(std::nullopt);
}

void GridView::dropEvent(QDropEvent* event)
{
    m_incoming.reset();
    const auto occupant = occupantIn(*event->mimeData(), m_workspace.design());
    if (const auto cell = cellAt(event->position()); cell && occupant) {
        place(*cell, *occupant);
        setFocus();
        event->accept();
    }
}

/// What would be placed or moved if the button were clicked or let go now.
std::vector<Slot> GridView::ghosts() const
{
    std::vector<Slot> slots;
    if (!m_hovered)
        return slots;
    const Wing& wing = m_workspace.wing();
    const Selection& selection = m_workspace.selection;
    if (m_incoming) {
        slots.push_back(placedSlot(wing, *m_hovered, *m_incoming, m_tightness));
    } else if (m_gesture == Gesture::Moving && m_hovered != m_pressed) {
        for (const Cell cell : selectedCells()) {
            if (const Slot* slot = wing.slotAt(cell))
                slots.emplace_back(*slot).cell = {cell.row + m_hovered->row - m_pressed.row,
                                                  cell.col + m_hovered->col - m_pressed.col};
        }
    } else if (m_gesture != Gesture::Selecting && selection.hasChosen() && !wing.slotAt(*m_hovered) &&
               m_hovered != centreCell && !(selection.ship() && selection.ship()->flagship)) {
        slots.push_back(placedSlot(wing, *m_hovered, selection.chosen(), m_tightness));
    }
    return slots;
}

void GridView::paintCell(QPainter& painter, Cell cell) const
{
    const QRectF tile = tileIn(cellRect(cell));
    paintWingCell(painter, tile, m_workspace.design(), m_workspace.wing(), cell, m_workspace.art);

    const auto outline = [&](const QPen& pen) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(tile, 5, 5);
    };
    const auto isHere = [&](const Breach& breach) {
        return breach.wing == m_workspace.selection.wing() && breach.cell == cell;
    };
    if (const Breach* breach = findIf(m_workspace.document.breaches(), isHere))
        outline(QPen(breach->severity() == Severity::Error ? theme::danger : theme::command, 2, Qt::DotLine));
    if (selectionModel()->isSelected(model()->index(cell.row, cell.col)))
        outline(QPen(theme::ink, 2));
    else if (hasFocus() && cell == currentCell())
        outline(QPen(theme::faint, 1));
}

void GridView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : allCells)
        paintCell(painter, cell);
    painter.setOpacity(0.55);
    for (const Slot& ghost : ghosts()) {
        if (ghost.cell.isOnGrid()) {
            paintTile(painter, tileIn(cellRect(ghost.cell)), nullptr);
            paintSlot(painter, tileIn(cellRect(ghost.cell)), ghost, m_workspace.design(), m_workspace.art);
        }
    }
}

} // namespace echelon
