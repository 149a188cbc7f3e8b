#pragma once

#include <QStyledItemDelegate>

namespace echelon {

/// A ship's row: picture and name, with any mark and its assignment at the right.
class FleetDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace echelon
