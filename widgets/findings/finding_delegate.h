#pragma once

#include <QStyledItemDelegate>

namespace echelon {

/// A finding's mark and words, with a button for its remedy. The button is painted, since a widget
/// for each row would be rebuilt with every edit.
class FindingDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The button's text. Empty for no button.
    static constexpr int remedyRole = Qt::AccessibleDescriptionRole;
    /// True for a finding on the design as it was before the last edit.
    static constexpr int staleRole = Qt::UserRole;

    explicit FindingDelegate(QAbstractItemView& view);

    /// Empty if the row has no button.
    QRect buttonRect(const QRect& row, const QModelIndex& index) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

Q_SIGNALS:
    void remedyClicked(int row);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    QRect textRect(const QRect& row, const QModelIndex& index) const;

    const QAbstractItemView& m_view;
    QString m_pressedFinding;
};

} // namespace echelon
