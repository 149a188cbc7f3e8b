#include "widgets/grid/grid_view.h"

#include "core/model/wing_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_painter.h"
#include "widgets/grid/wing_model.h"
#include "widgets/style/theme.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace echelon {
namespace {

/// The letters of the columns, or the numbers of the rows.
class Coordinates : public QHeaderView {
public:
    Coordinates(Qt::Orientation orientation, QWidget* parent)
        : QHeaderView(orientation, parent)
    {
        setSectionResizeMode(Stretch);
    }

    QSize sizeHint() const override
    {
        const int side = QFontMetrics(theme::smallFont()).height();
        return {side, side};
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, theme::space);
        painter->setFont(theme::smallFont());
        painter->setPen(theme::unsteered);
        painter->drawText(rect, Qt::AlignCenter, model()->headerData(section, orientation()).toString());
    }
};

} // namespace

GridView::GridView(Workspace& workspace, QWidget* parent)
    : QTableView(parent)
    , m_workspace(workspace)
    , m_pointer(workspace, *this)
{
    setModel(new WingModel(workspace, this));
    setAccessibleName(tr("Formation grid"));
    setHorizontalHeader(new Coordinates(Qt::Horizontal, this));
    setVerticalHeader(new Coordinates(Qt::Vertical, this));
    setCornerButtonEnabled(false);
    // Qt's button in the corner cannot be styled, so it is covered.
    auto* corner = new QWidget(findChild<QAbstractButton*>());
    corner->setPalette(QPalette(theme::space));
    corner->setAutoFillBackground(true);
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
        clearSelection();
        showChosen();
    });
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

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_pointer.letGo();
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

void GridView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintGrid(painter, *this, m_workspace, m_pointer.ghosts());
}

} // namespace echelon
