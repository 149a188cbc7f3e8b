#pragma once

#include "core/model/assignments.h"

#include <QAbstractListModel>

#include <memory>
#include <set>

namespace echelon {

struct Workspace;

/// A list whose rows can be chosen and dragged into a wing or a group.
class OccupantModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    virtual Occupant occupantAt(int row) const = 0;
    QModelIndex indexOf(const Occupant& occupant) const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
};

/// The four hull classes.
class ClassModel : public OccupantModel {
    Q_OBJECT

public:
    ClassModel(const Workspace& workspace, QObject* parent);

    Occupant occupantAt(int row) const override { return {.shipClass = static_cast<HullSize>(row)}; }
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Workspace& m_workspace;
};

enum class FleetOrder : std::uint8_t { AsInFleet, Hull, Name, Role, Dp, Officer, Deployed };

constexpr auto enumKeys(FleetOrder /*tag*/)
{
    return keyList("fleet", "hull", "name", "role", "dp", "officer", "deployed");
}

/// The fleet's ships that match the search. A row's tick says whether the ship deploys.
class FleetModel : public OccupantModel {
    Q_OBJECT

public:
    static constexpr int assignmentRole = Qt::UserRole;
    static constexpr int markRole = Qt::UserRole + 1;     ///< "Lost", "Mothballed", "Stand-in" or nothing.
    static constexpr int subtitleRole = Qt::UserRole + 2; ///< The name, or the hull if the name leads.

    FleetModel(Workspace& workspace, QObject* parent);

    /// Every word must occur in the ship's hull, name, size, role, officer, assignment or mark.
    void setSearch(const QString& text);
    FleetOrder order() const { return m_order; }
    void setOrder(FleetOrder order);

    const ShipSpec& shipAt(int row) const { return *m_rows[row].ship; }
    Occupant occupantAt(int row) const override { return {.shipId = shipAt(row).id}; }
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        const ShipSpec* ship = nullptr;
        QString title;
    };

    void refresh();
    void listRows();
    void sortRows(std::vector<Row>& rows) const;
    bool matches(const Row& row) const;
    QString assignmentOf(const ShipSpec& ship) const;
    static QString markOf(const ShipSpec& ship);
    QString toolTipOf(const Row& row) const;
    QColor colourOf(const ShipSpec& ship) const;

    Workspace& m_workspace;
    QStringList m_words;
    FleetOrder m_order = FleetOrder::AsInFleet;
    std::shared_ptr<const Design> m_design; ///< Keeps the rows alive until they are renewed.
    std::map<ShipId, Assignment> m_assignments;
    std::set<ShipId> m_inClassSlots; ///< Of the wing being edited.
    std::vector<Row> m_rows;
};

} // namespace echelon
