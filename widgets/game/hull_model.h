#pragma once

#include <QAbstractTableModel>

#include <memory>

namespace echelon {

struct Catalog;
struct CatalogHull;
class ShipArt;

/// The catalog's hulls that can join a fleet and match the search, by name.
class HullModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, SizeColumn, DesignationColumn, ModColumn, ColumnCount };

    HullModel(const ShipArt& art, QObject* parent);

    /// Every word of `search` must occur in one of the hull's columns, its id or a variant's name.
    void show(std::shared_ptr<const Catalog> catalog, const QString& search);
    /// Null for an invalid index.
    const CatalogHull* hullAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const CatalogHull* hull = nullptr;
        QStringList cells;
        QString searched;
    };

    void listHulls();

    const ShipArt& m_art;
    std::shared_ptr<const Catalog> m_catalog;
    std::vector<Row> m_all;
    std::vector<const Row*> m_rows;
};

} // namespace echelon
