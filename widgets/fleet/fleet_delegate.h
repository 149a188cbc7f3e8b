#pragma once

#include <QStyledItemDelegate>

namespace echelon {

/// A ship's row: silhouette and name, with its assignment at the right.
class FleetDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace echelon
