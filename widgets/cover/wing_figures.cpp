#include "widgets/cover/wing_figures.h"

#include "core/text/cover_text.h"
#include "core/text/names.h"
#include "widgets/cover/live_cover.h"
#include "widgets/document/workspace.h"
#include "widgets/style/theme.h"

#include <QHeaderView>

namespace echelon {
namespace {

struct FigureColumn {
    QString title;
    QString tip;
    double (*value)(const CoverFigures&);
    QString (*text)(double) = Names::whole;
    bool isMoreBetter = true;
};

std::vector<FigureColumn> figureColumns()
{
    return {
        {WingFigures::tr("Ahead"), WingFigures::tr("Damage per second on an enemy who closes from ahead."),
         [](const CoverFigures& wing) { return wing.ahead; }},
        {WingFigures::tr("Flank"), WingFigures::tr("Damage per second on the weaker flank."),
         [](const CoverFigures& wing) { return std::min(wing.port, wing.starboard); }},
        {WingFigures::tr("Astern"), WingFigures::tr("Damage per second on an enemy who closes from astern."),
         [](const CoverFigures& wing) { return wing.astern; }},
        {WingFigures::tr("Blocked"), WingFigures::tr("The share of the fire in range that friends block."),
         [](const CoverFigures& wing) { return wing.blockedShare; }, CoverText::percent, false},
        {WingFigures::tr("Exposed"),
         WingFigures::tr("Carriers, missile ships and civilians that an enemy from ahead meets first."),
         [](const CoverFigures& wing) { return static_cast<double>(wing.softShipsInFront); }, Names::whole,
         false},
        {WingFigures::tr("PD cover"),
         WingFigures::tr("The share of ships that a friend's point defence reaches."),
         [](const CoverFigures& wing) {
             return static_cast<double>(wing.shipsUnderUmbrella) / std::max(1, wing.ships);
         },
         CoverText::percent}};
}

} // namespace

WingFigures::WingFigures(Workspace& workspace, const LiveCover& live, QWidget* parent)
    : QTreeWidget(parent)
    , m_workspace(workspace)
    , m_live(live)
{
    setAccessibleName(tr("Cover of each wing"));
    setFont(theme::smallFont());
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    headerItem()->setText(0, tr("Wing"));
    for (int index = 1; const FigureColumn& column : figureColumns()) {
        headerItem()->setText(index, column.title);
        headerItem()->setToolTip(index, column.tip);
        headerItem()->setTextAlignment(index++, Qt::AlignRight | Qt::AlignVCenter);
    }
    header()->setFont(font());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);

    connect(&live, &LiveCover::changed, this, &WingFigures::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QTreeWidgetItem* item = selectedItems().value(0))
            m_workspace.selection.setWing(item->data(0, Qt::UserRole).toInt());
    });
}

void WingFigures::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    refresh();
}

void WingFigures::refresh()
{
    constexpr int mostRowsInView = 4;

    if (!isVisible())
        return;
    const QSignalBlocker blocker(this);
    const std::vector<WingIndex> wings = m_workspace.design().usedWings();
    const int rows = static_cast<int>(wings.size());
    // The rows are kept, since a click on one may be what changed the wing.
    while (topLevelItemCount() > rows)
        delete topLevelItem(rows);
    while (topLevelItemCount() < rows)
        new QTreeWidgetItem(this);
    for (int row = 0; row < rows; ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setText(0, Names::wing(m_workspace.design(), wings[row]));
        item->setData(0, Qt::UserRole, wings[row]);
        item->setSelected(wings[row] == m_workspace.selection.wing());
        if (item->isSelected())
            setCurrentItem(item);
    }
    for (int index = 1; const FigureColumn& column : figureColumns()) {
        std::vector<double> values(rows);
        std::ranges::transform(wings, values.begin(),
                               [&](WingIndex wing) { return column.value(m_live.of(wing).figures); });
        const auto [least, most] = std::ranges::minmax_element(values);
        for (int row = 0; row < rows; ++row) {
            QTreeWidgetItem* item = topLevelItem(row);
            QFont weight = font();
            weight.setBold(*least != *most && values[row] == (column.isMoreBetter ? *most : *least));
            item->setText(index, column.text(values[row]));
            item->setFont(index, weight);
            item->setTextAlignment(index, Qt::AlignRight | Qt::AlignVCenter);
        }
        ++index;
    }
    setFixedHeight(header()->sizeHint().height() + std::min(rows, mostRowsInView) * sizeHintForRow(0) +
                   2 * frameWidth());
}

} // namespace echelon
