#include "widgets/grid/wing_model.h"

#include "core/text/breach_text.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "core/text/ship_text.h"
#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"

namespace echelon {

WingModel::WingModel(const Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent)
    , m_workspace(workspace)
{
    const auto refresh = [this] { Q_EMIT dataChanged(index(0, 0), index(gridSize - 1, gridSize - 1)); };
    connect(&workspace.document, &Document::changed, this, refresh);
    connect(&workspace.selection, &Selection::wingChanged, this, refresh);
}

QVariant WingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Slot* slot = m_workspace.wing().slotAt(cellOf(index));
    switch (role) {
    case Qt::DisplayRole:
        return slot ? Names::slot(m_workspace.design(), *slot) : QString();
    case Qt::AccessibleTextRole:
        return describe(cellOf(index));
    case Qt::AccessibleDescriptionRole:
        return slot ? Explanations::of(*slot) : QString();
    case Qt::ToolTipRole:
        return asToolTip(describe(cellOf(index)) + (slot ? u'\n' + Explanations::of(*slot) : QString()));
    default:
        return {};
    }
}

QVariant WingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? Names::column(section) : Names::row(section);
}

QString WingModel::describe(Cell cell) const
{
    const Design& design = m_workspace.design();
    QStringList lines;
    if (const Slot* slot = m_workspace.wing().slotAt(cell)) {
        const QString line = slot->isAdmiral ? tr("%1, %2, admiral") : tr("%1, %2");
        lines << line.arg(Names::slot(design, *slot), Names::of(slot->tightness));
        if (const ShipSpec* ship = design.ship(slot->occupant.shipId))
            lines << ShipText::summary(*ship) << ShipText::caveats(*ship);
        else if (slot->vacancy)
            lines << tr("No deployed ship suited this slot. Until you place one, the game gives it to any "
                        "free ship of its size.");
    }

    const Offset offset = stationOffset(cell, design.spacing);
    QStringList bearings{Names::of(cell)};
    if (offset.ahead != 0)
        bearings << (offset.ahead > 0 ? tr("%1 su ahead") : tr("%1 su astern")).arg(std::abs(offset.ahead));
    if (offset.starboard != 0)
        bearings << (offset.starboard > 0 ? tr("%1 su to starboard") : tr("%1 su to port"))
                        .arg(std::abs(offset.starboard));
    if (cell == centreCell)
        bearings << tr("where the commander flies");
    lines << bearings.join(QStringLiteral(", "));

    for (const Breach& breach : m_workspace.document.breaches()) {
        if (breach.wing == m_workspace.selection.wing() && breach.cell == cell)
            lines << BreachText::cause(design, breach);
    }
    return lines.join(u'\n');
}

} // namespace echelon
