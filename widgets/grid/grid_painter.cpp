#include "widgets/grid/grid_painter.h"

#include "core/base/find.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

QRectF tileOf(const GridView& grid, Cell cell)
{
    return QRectF(grid.cellRect(cell)).adjusted(1.5, 1.5, -1.5, -1.5);
}

void outlineTile(QPainter& painter, const QRectF& tile, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(tile, 5, 5);
}

} // namespace

void paintGrid(QPainter& painter, const GridView& grid, const Workspace& workspace,
               const std::vector<Slot>& ghosts)
{
    painter.fillRect(grid.viewport()->rect(), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Cell> selected = grid.selectedCells();
    for (const Cell cell : allCells) {
        const QRectF tile = tileOf(grid, cell);
        paintWingCell(painter, tile, workspace.design(), workspace.wing(), cell, workspace.art);
        const auto isHere = [&](const Breach& breach) {
            return breach.wing == workspace.selection.wing() && breach.cell == cell;
        };
        if (const Breach* breach = findIf(workspace.document.breaches(), isHere)) {
            const QColor colour = breach->severity() == Severity::Error ? theme::danger : theme::command;
            outlineTile(painter, tile, QPen(colour, 2, Qt::DotLine));
        }
        if (contains(selected, cell))
            outlineTile(painter, tile, QPen(theme::ink, 2));
        else if (grid.hasFocus() && cell == grid.currentCell())
            outlineTile(painter, tile, QPen(theme::faint, 1));
    }

    painter.setOpacity(0.55);
    for (const Slot& ghost : ghosts) {
        if (ghost.cell.isOnGrid()) {
            paintTile(painter, tileOf(grid, ghost.cell), nullptr);
            paintSlot(painter, tileOf(grid, ghost.cell), ghost, workspace.design(), workspace.art);
        }
    }
}

} // namespace echelon
