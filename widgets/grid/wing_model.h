#pragma once

#include "core/model/design.h"

#include <QAbstractTableModel>

namespace echelon {

struct Workspace;

/// The wing that is being edited, as a table. It gives the grid its tooltips and its voice for screen
/// readers.
class WingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    WingModel(const Workspace& workspace, QObject* parent);

    static Cell cellOf(const QModelIndex& index) { return {index.row(), index.column()}; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : gridSize; }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString describe(Cell cell) const;

    const Workspace& m_workspace;
};

} // namespace echelon
