#include "widgets/fleet/fleet_model.h"

#include "core/control/binding.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/occupant_mime.h"
#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

namespace echelon {
namespace {

/// The ships that the game will put in this wing's class slots.
std::set<ShipId> shipsInClassSlots(const Design& design, WingIndex wing, RuleSet rules)
{
    std::set<ShipId> ships;
    if (std::ranges::all_of(design.wings[wing].slots, &Occupant::isNamed, &Slot::occupant))
        return ships;
    for (const auto& [slot, ship] : Binder(design, rules).bindWing(World(design.fleet), wing)) {
        if (ship != noShip && !slot->occupant.isNamed())
            ships.insert(design.fleet[ship].id);
    }
    return ships;
}

} // namespace

QModelIndex OccupantModel::indexOf(const Occupant& occupant) const
{
    for (int row = 0; row < rowCount({}); ++row) {
        if (occupantAt(row) == occupant)
            return index(row);
    }
    return {};
}

Qt::ItemFlags OccupantModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList OccupantModel::mimeTypes() const
{
    return {occupantMimeType()};
}

QMimeData* OccupantModel::mimeData(const QModelIndexList& indexes) const
{
    return indexes.isEmpty() ? nullptr : toMimeData(occupantAt(indexes.first().row()));
}

ClassModel::ClassModel(const Workspace& workspace, QObject* parent)
    : OccupantModel(parent)
    , m_workspace(workspace)
{
}

int ClassModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(allOf<HullSize>().size());
}

QVariant ClassModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto size = static_cast<HullSize>(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return Names::anyShipOf(size);
    case Qt::DecorationRole:
        return m_workspace.art.classIcon(size, theme::onPanel(theme::unsteered));
    case Qt::ToolTipRole:
        return tr("A slot for the first ship of this size that has no other");
    default:
        return {};
    }
}

FleetModel::FleetModel(Workspace& workspace, QObject* parent)
    : OccupantModel(parent)
    , m_workspace(workspace)
{
    connect(&workspace.document, &Document::changed, this, &FleetModel::refresh);
    connect(&workspace.selection, &Selection::wingChanged, this, &FleetModel::refresh);
    connect(&workspace, &Workspace::rulesChanged, this, &FleetModel::refresh);
    refresh();
}

void FleetModel::setSearch(const QString& text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    listRows();
}

void FleetModel::refresh()
{
    const auto old = std::exchange(m_design, m_workspace.document.snapshot());
    m_assignments = assignments(*m_design);
    m_inClassSlots = shipsInClassSlots(*m_design, m_workspace.selection.wing(), m_workspace.rules());
    listRows(); // While the old design, which the rows point into, still lives.
}

void FleetModel::listRows()
{
    std::vector<const ShipSpec*> rows;
    for (const ShipSpec& ship : m_design->fleet) {
        if (matches(ship))
            rows.push_back(&ship);
    }
    // A reset would lose the view's place, so it is kept for when the rows themselves change.
    if (!std::ranges::equal(rows, m_rows, {}, &ShipSpec::id, &ShipSpec::id)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
}

bool FleetModel::matches(const ShipSpec& ship) const
{
    if (m_words.isEmpty())
        return true;
    const QString text = QStringList{toQString(ship.label()), toQString(ship.hull), Names::of(ship.size),
                                     assignmentOf(ship), markOf(ship)}
                             .join(u' ');
    return std::ranges::all_of(m_words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString FleetModel::assignmentOf(const ShipSpec& ship) const
{
    QStringList parts;
    if (ship.flagship)
        parts << tr("Flagship");
    if (const auto found = m_assignments.find(ship.id); found != m_assignments.end())
        parts << Names::assignment(*m_design, found->second);
    if (m_inClassSlots.contains(ship.id))
        parts << tr("%1 by class").arg(Names::wingKey(m_workspace.selection.wing()));
    return parts.isEmpty() ? tr("Unassigned") : parts.join(QStringLiteral(", "));
}

QString FleetModel::markOf(const ShipSpec& ship)
{
    if (ship.lost)
        return tr("Lost");
    return ship.standIn ? tr("Stand-in") : QString();
}

QString FleetModel::toolTipOf(const ShipSpec& ship) const
{
    QStringList lines{tr("%1\n%2, top speed %3 su/s\n%4")
                          .arg(toQString(ship.label()), Names::of(ship.size),
                               QLocale().toString(ship.figures.maxSpeed), assignmentOf(ship))};
    if (const Slot* slot = m_design->wings[m_workspace.selection.wing()].slotOf(ship.id))
        lines << Explanations::of(*slot);
    if (const EscortGroup* group = m_design->groupOf(ship.id); group && group->slotOf(ship.id))
        lines << Explanations::of(*group->slotOf(ship.id));
    if (ship.lost)
        lines << tr("It is not in the fleet that you imported last. Replace it to fill its slots.");
    if (ship.standIn) {
        lines << tr("The hull \"%1\" was not found, so its size and figures are guesses.")
                     .arg(toQString(ship.hull));
    }
    return asToolTip(lines.join(u'\n'));
}

QColor FleetModel::colourOf(const ShipSpec& ship) const
{
    if (ship.lost)
        return theme::danger;
    if (ship.flagship)
        return theme::command;
    if (const Slot* slot = m_design->wings[m_workspace.selection.wing()].slotOf(ship.id))
        return theme::colourOf(slot->tightness);
    const auto found = m_assignments.find(ship.id);
    return found != m_assignments.end() && found->second.role ? theme::colourOf(*found->second.role)
                                                              : theme::unsteered;
}

int FleetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant FleetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ShipSpec& ship = *m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return toQString(ship.label());
    case Qt::DecorationRole:
        return m_workspace.art.shipIcon(ship, colourOf(ship));
    case Qt::ToolTipRole:
        return toolTipOf(ship);
    case markRole:
        return markOf(ship);
    case markColourRole:
        return ship.lost ? theme::danger : theme::unsteered;
    case Qt::AccessibleDescriptionRole:
        return (markOf(ship) + u' ' + assignmentOf(ship)).trimmed();
    case assignmentRole:
        return assignmentOf(ship);
    default:
        return {};
    }
}

bool FleetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::string name = value.toString().trimmed().toStdString();
    if (!index.isValid() || role != Qt::EditRole || name.empty() || name == m_rows[index.row()]->label())
        return false;
    const ShipSpec ship = *m_rows[index.row()];
    m_workspace.document.edit(tr("Rename %1").arg(toQString(ship.label())),
                              [&](Design& design) { design.ship(ship.id)->name = name; });
    return true;
}

Qt::ItemFlags FleetModel::flags(const QModelIndex& index) const
{
    return OccupantModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace echelon
