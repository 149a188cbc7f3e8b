#include "widgets/scenario/group_grid.h"

#include "core/base/find.h"
#include "core/model/scenario_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/player_input.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace echelon {

GroupGrid::GroupGrid(ScenarioEditor& editor)
    : m_editor(editor)
{
    setAccessibleName(tr("The group's grid"));
    setToolTip(
        asToolTip(tr("The front is at the top, and the star leads. Click a ship to choose it, and drag "
                     "it to another cell.")));
    connect(&editor, &ScenarioEditor::changed, this, qOverload<>(&QWidget::update));
}

QSize GroupGrid::sizeHint() const
{
    const int side = (gridSize + 1) * (fontMetrics().height() + 2);
    return {side, side};
}

const HostileGroup* GroupGrid::group() const
{
    const Scenario* scenario = m_editor.scenario();
    return scenario ? m_editor.part().groupIn(*scenario) : nullptr;
}

int GroupGrid::cellsPerSide() const
{
    return group() ? std::clamp(group()->gridCells, smallGridSize, gridSize) : gridSize;
}

QRectF GroupGrid::cellRect(Cell cell) const
{
    const double side = std::floor(static_cast<double>(height()) / (cellsPerSide() + 1));
    const double left = std::floor((width() - side * cellsPerSide()) / 2);
    return {left + cell.col * side, (cell.row + 1) * side, side - 1, side - 1};
}

QRectF GroupGrid::board() const
{
    return cellRect({}) | cellRect({cellsPerSide() - 1, cellsPerSide() - 1});
}

/// The leader is in the very middle, which on the smaller grid lies between the cells.
QRectF GroupGrid::boxOf(int member) const
{
    QRectF box = cellRect(group()->ships[member].cell);
    if (member == 0)
        box.moveCenter(board().center());
    return box;
}

void GroupGrid::paintEvent(QPaintEvent* /*event*/)
{
    if (!group())
        return;
    QPainter painter(this);
    painter.fillRect(board(), theme::rule);
    for (const Cell cell : allCells) {
        if (std::max(cell.row, cell.col) < cellsPerSide())
            painter.fillRect(cellRect(cell), theme::space);
    }
    painter.setFont(theme::smallFont());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int line = 0; line < cellsPerSide(); ++line) {
        painter.drawText(cellRect({.row = -1, .col = line}), Qt::AlignCenter, Names::column(line));
        painter.drawText(cellRect({.row = line, .col = -1}), Qt::AlignCenter, Names::row(line));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int member = static_cast<int>(group()->ships.size()) - 1; member >= 0; --member) {
        const QRectF box = boxOf(member);
        const Hostile& hostile = group()->ships[member];
        if (member == 0)
            paintStar(painter, box.adjusted(2, 2, -2, -2), theme::danger);
        else
            m_editor.workspace().art.paintShip(painter, hostile.spec,
                                               {box.center(), box.width() / 2 - 1, theme::danger});
        if (&hostile == m_editor.part().hostileIn(*m_editor.scenario())) {
            painter.setPen(theme::ink);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
        }
    }
}

void GroupGrid::mousePressEvent(QMouseEvent* event)
{
    commitTyping(); // This takes no focus, and the fields are about to show another ship.
    for (int member = 0; group() && member < std::ssize(group()->ships); ++member) {
        if (boxOf(member).contains(event->position())) {
            m_editor.choose({PartKind::Hostile, m_editor.part().index, member});
            return;
        }
    }
}

void GroupGrid::mouseReleaseEvent(QMouseEvent* event)
{
    const ScenarioPart part = m_editor.part();
    const Cell* cell = findIf(allCells, [&](Cell any) { return cellRect(any).contains(event->position()); });
    if (part.kind == PartKind::Hostile && cell) {
        m_editor.edit(tr("Move Enemy"), [&](Scenario& scenario) {
            moveHostile(scenario.groups[part.index], part.member, *cell);
        });
    }
}

} // namespace echelon
