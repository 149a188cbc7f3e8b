#include "widgets/trials/trial_table.h"

#include "widgets/style/controls.h"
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
        const QRect text = option.rect.adjusted(3, 0, -3, value.isValid() ? -meanBarRoom : 0);
        const bool isLink = index.data(TrialModel::playsRole).toBool();
        painter->setPen(option.palette.color(isLink ? QPalette::Link : QPalette::Text));
        paintFitted(*painter, text, Qt::AlignVCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        if (!value.isValid())
            return;

        const auto bar = value.value<TrialModel::Bar>();
        const QRectF track(option.rect.left() + 3, text.bottom(), option.rect.width() - 12, 3);
        const auto xOf = [&](double share) { return track.left() + track.width() * std::max(0.0, share); };
        painter->fillRect(QRectF(track.topLeft(), QPointF(xOf(bar.mean), track.bottom())),
                          option.palette.link());
        const QRectF interval(QPointF(xOf(bar.mean - bar.plusMinus), track.top() - 1),
                              QPointF(xOf(bar.mean + bar.plusMinus), track.bottom() + 1));
        painter->fillRect(interval, theme::faded(option.palette.color(QPalette::Text), 0.4));
    }
};

/// A wing's key above its name, so that six columns fit a laptop's panel.
class WingHeader : public QHeaderView {
public:
    explicit WingHeader(QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent)
    {
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override
    {
        QStyleOptionHeader option;
        initStyleOption(&option);
        option.rect = box;
        style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);
        const QString name = model()->headerData(section, orientation()).toString();
        const QRect text = box.adjusted(3, 1, -2, -2);
        painter->setPen(palette().color(QPalette::Text));
        paintFitted(*painter, text, Qt::AlignTop, name.section(u'\n', 0, 0));
        paintFitted(*painter, text, Qt::AlignBottom, name.section(u'\n', 1));
    }

    QSize sectionSizeFromContents(int /*section*/) const override
    {
        return {minimumSectionSize(), 2 * fontMetrics().height() + 4};
    }
};

} // namespace

TrialTable::TrialTable(TrialModel& model)
{
    setAccessibleName(tr("Results of the trials"));
    setHorizontalHeader(new WingHeader(this));
    setModel(&model);
    setItemDelegate(new MeanDelegate(this));
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setMouseTracking(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(theme::widthOfLetters(9));
    verticalHeader()->setFixedWidth(theme::widthOfLetters(17));
    verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter | Qt::Alignment(Qt::TextWordWrap));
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
