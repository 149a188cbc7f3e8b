#include "widgets/fleet/fleet_model.h"

#include "core/base/find.h"
#include "core/control/binding.h"
#include "core/io/name_limit.h"
#include "core/model/roster.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "core/text/ship_text.h"
#include "widgets/document/occupant_mime.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/ship_actions.h"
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

bool isTicked(const ShipSpec& ship)
{
    return ship.deployed && canDeploy(ship);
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
        return tr("A slot for the first deployed ship of this size that has no other");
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

void FleetModel::setOrder(FleetOrder order)
{
    m_order = order;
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
    const QStringList titles = Names::ships(*m_design);
    std::vector<Row> rows;
    for (qsizetype index = 0; index < titles.size(); ++index) {
        if (Row row{&m_design->fleet[index], titles[index]}; matches(row))
            rows.push_back(std::move(row));
    }
    sortRows(rows);
    // A reset would lose the view's place, so it is kept for when the rows themselves change.
    if (!std::ranges::equal(rows, m_rows,
                            [](const Row& a, const Row& b) { return a.ship->id == b.ship->id; })) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
}

void FleetModel::sortRows(std::vector<Row>& rows) const
{
    const auto sortBy = [&](auto key) {
        std::ranges::stable_sort(rows, {}, [&](const Row& row) { return key(*row.ship); });
    };
    switch (m_order) {
    case FleetOrder::AsInFleet:
        return;
    case FleetOrder::Hull:
        return sortBy([](const ShipSpec& ship) { return Names::hull(ship).toCaseFolded(); });
    case FleetOrder::Name:
        return sortBy([](const ShipSpec& ship) { return toQString(ship.label()).toCaseFolded(); });
    case FleetOrder::Role:
        return sortBy([](const ShipSpec& ship) { return std::pair(combatRoleOf(ship), -ship.dp); });
    case FleetOrder::Dp:
        return sortBy([](const ShipSpec& ship) { return -ship.dp; });
    case FleetOrder::Officer:
        return sortBy([](const ShipSpec& ship) { return ship.officer ? -ship.officer->level : 1; });
    case FleetOrder::Deployed:
        return sortBy([](const ShipSpec& ship) { return !isTicked(ship); });
    }
}

bool FleetModel::matches(const Row& row) const
{
    if (m_words.isEmpty())
        return true;
    const ShipSpec& ship = *row.ship;
    QStringList parts{row.title,
                      shownName(ship.label()),
                      toQString(ship.hull),
                      ShipText::summary(ship),
                      ShipText::officer(ship),
                      assignmentOf(ship),
                      markOf(ship),
                      Names::absence(ship)};
    // A battlecarrier fights in the line, but is a carrier all the same.
    if (ship.traits.has(HullTrait::Carrier))
        parts << Names::of(CombatRole::Carrier);
    const QString text = parts.join(u' ');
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
    return parts.isEmpty() && isTicked(ship) ? tr("Unassigned") : parts.join(QStringLiteral(", "));
}

QString FleetModel::markOf(const ShipSpec& ship)
{
    if (!canDeploy(ship))
        return Names::absence(ship);
    return ship.standIn ? tr("Stand-in") : QString();
}

QString FleetModel::toolTipOf(const Row& row) const
{
    const ShipSpec& ship = *row.ship;
    QStringList lines{row.title, ShipText::summary(ship), ShipText::officer(ship), assignmentOf(ship)};
    if (const Slot* slot = m_design->wings[m_workspace.selection.wing()].slotOf(ship.id))
        lines << Explanations::of(*slot);
    if (const EscortGroup* group = m_design->groupOf(ship.id); group && group->slotOf(ship.id))
        lines << Explanations::of(*group->slotOf(ship.id));
    lines << ShipText::caveats(ship);
    lines.removeAll(QString());
    return asToolTip(lines.join(u'\n'));
}

QColor FleetModel::colourOf(const ShipSpec& ship) const
{
    if (ship.lost)
        return theme::danger;
    if (!isTicked(ship))
        return theme::faded(theme::faint, 0.6);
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
    const Row& row = m_rows[index.row()];
    const ShipSpec& ship = *row.ship;
    switch (role) {
    case Qt::DisplayRole:
        return row.title;
    case Qt::EditRole:
        return shownName(ship.label());
    case Qt::CheckStateRole:
        return isTicked(ship) ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return m_workspace.art.shipIcon(ship, colourOf(ship));
    case Qt::ToolTipRole:
        return toolTipOf(row);
    case Qt::AccessibleDescriptionRole:
        return QStringList{ShipText::summary(ship), markOf(ship), assignmentOf(ship)}.join(u' ').simplified();
    case markRole:
        return markOf(ship);
    case subtitleRole:
        return Names::subtitle(ship);
    case assignmentRole:
        return assignmentOf(ship);
    default:
        return {};
    }
}

bool FleetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    const ShipId id = shipAt(index.row()).id;
    if (role == Qt::CheckStateRole) {
        // The tick of one selected ship stands for all of them.
        const std::vector<ShipId> selected = m_workspace.selection.ships();
        deployShips(m_workspace, contains(selected, id) ? selected : std::vector{id},
                    value.toInt() == Qt::Checked);
        return true;
    }
    const std::string name = withinNameLimit(value.toString().trimmed().toStdString());
    if (role != Qt::EditRole || name.empty() || name == shipAt(index.row()).label())
        return false;
    m_workspace.document.edit(tr("Rename %1").arg(m_rows[index.row()].title),
                              [&](Design& design) { design.ship(id)->name = name; });
    return true;
}

Qt::ItemFlags FleetModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = OccupantModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.isValid());
    flags.setFlag(Qt::ItemIsUserCheckable, index.isValid() && canDeploy(shipAt(index.row())));
    return flags;
}

} // namespace echelon
