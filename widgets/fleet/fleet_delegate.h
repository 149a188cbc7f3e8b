#pragma once

#include <QStyledItemDelegate>

namespace echelon {

/// A ship's row: its tick and picture, then hull, officer, role and cost above its name and its places.
class FleetDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace echelon
