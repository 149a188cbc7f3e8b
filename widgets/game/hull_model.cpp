#include "widgets/game/hull_model.h"

#include "core/catalog/outfitting.h"
#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QDir>

namespace echelon {

HullModel::HullModel(const ShipArt& art, QObject* parent)
    : QAbstractTableModel(parent)
    , m_art(art)
{
}

void HullModel::show(std::shared_ptr<const Catalog> catalog, const QString& search)
{
    beginResetModel();
    if (catalog != m_catalog) {
        m_catalog = std::move(catalog);
        listHulls();
    }
    const QStringList words = search.split(u' ', Qt::SkipEmptyParts);
    m_rows.clear();
    for (const Row& row : m_all) {
        const auto occurs = [&](const QString& word) {
            return row.searched.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, occurs))
            m_rows.push_back(&row);
    }
    endResetModel();
}

void HullModel::listHulls()
{
    QHash<QString, QString> modNames{{QString(), tr("Core")}};
    for (const ModInfo& mod : m_catalog->mods)
        modNames.insert(QDir(mod.folder).dirName(), mod.name.isEmpty() ? mod.id : mod.name);
    ById<QString> variantNames;
    for (const auto& [id, variant] : m_catalog->variants)
        variantNames[variant.hullId] += u' ' + shownName(variant.name);

    m_all.clear();
    for (const auto& [id, hull] : m_catalog->hulls) {
        if (!hull.joinsFleets())
            continue;
        const QStringList cells{shownName(hull.label()), Names::of(hull.size.value_or(HullSize::Frigate)),
                                toQString(hull.designation), modNames.value(hull.mod, hull.mod)};
        m_all.push_back({&hull, cells, cells.join(u' ') + u' ' + toQString(id) + variantNames[id]});
    }
    std::ranges::stable_sort(m_all, [](const Row& a, const Row& b) {
        return a.cells[NameColumn].compare(b.cells[NameColumn], Qt::CaseInsensitive) < 0;
    });
}

const CatalogHull* HullModel::hullAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows[index.row()]->hull : nullptr;
}

int HullModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int HullModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HullModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = *m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.cells[index.column()];
    if (role == Qt::ToolTipRole)
        return asToolTip(toQString(row.hull->id)); // Mods give several hulls one name.
    if (role == Qt::DecorationRole && index.column() == NameColumn)
        return m_art.shipIcon(outfitShip(*m_catalog, *row.hull), theme::faint);
    return {};
}

QVariant HullModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Hull"), tr("Size"), tr("Designation"), tr("Mod")}.value(section);
}

} // namespace echelon
