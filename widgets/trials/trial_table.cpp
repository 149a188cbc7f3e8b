#include "widgets/trials/trial_table.h"

#include "widgets/style/theme.h"
#include "widgets/trials/trial_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace echelon {
namespace {

constexpr int meanBarRoom = 6; // px below the text

class MeanDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QVariant value = index.data(TrialModel::barRole);
        QStyleOptionViewItem text = option;
        text.rect.adjust(0, 0, 0, value.isValid() ? -meanBarRoom : 0);
        QStyledItemDelegate::paint(painter, text, index);
        if (!value.isValid())
            return;

        const auto bar = value.value<TrialModel::Bar>();
        const QRectF track(option.rect.left() + 3, text.rect.bottom(), option.rect.width() - 12, 3);
        const auto xOf = [&](double share) { return track.left() + track.width() * std::max(0.0, share); };
        painter->fillRect(QRectF(track.topLeft(), QPointF(xOf(bar.mean), track.bottom())),
                          option.palette.link());
        const QRectF interval(QPointF(xOf(bar.mean - bar.plusMinus), track.top() - 1),
                              QPointF(xOf(bar.mean + bar.plusMinus), track.bottom() + 1));
        painter->fillRect(interval, theme::faded(option.palette.color(QPalette::Text), 0.4));
    }
};

} // namespace

TrialTable::TrialTable(TrialModel& model)
{
    setAccessibleName(tr("Results of the trials"));
    setModel(&model);
    setItemDelegate(new MeanDelegate(this));
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(
        fontMetrics().horizontalAdvance(QStringLiteral(" 000k ± 000k ")));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + meanBarRoom + 5);

    connect(this, &QTableView::clicked, this, &TrialTable::chosen);
    connect(this, &QTableView::entered, this, [this, &model](const QModelIndex& index) {
        viewport()->setCursor(model.runAt(index) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void TrialTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        Q_EMIT chosen(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace echelon
