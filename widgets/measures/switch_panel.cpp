#include "widgets/measures/switch_panel.h"

#include "core/text/finding_text.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/measures/run.h"
#include "widgets/preview/playback.h"
#include "widgets/style/controls.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>

namespace echelon {
namespace {

/// Green at 0, through amber, to red at 1.
QColor heatColour(double badness)
{
    constexpr double greenHue = 0.4;
    return QColor::fromHsvF(static_cast<float>(greenHue * (1 - std::clamp(badness, 0.0, 1.0))), 0.72F, 0.4F);
}

} // namespace

/// Two halves, each with its figure and its own colour.
class SwitchPanel::CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(SwitchPanel& panel)
        : QStyledItemDelegate(&panel)
        , m_panel(panel)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr double worstCollisions = 40;
        constexpr double worstSeconds = 120;

        const DrillResult* drill = m_panel.drillAt(index);
        if (!drill)
            return;
        painter->save();
        painter->setOpacity(m_panel.m_analysis.isCurrent() ? 1 : 0.55);
        painter->setPen(theme::ink);
        const auto paintHalf = [&](const QRect& half, double badness, const QString& text) {
            painter->fillRect(half, heatColour(badness));
            paintFitted(*painter, half, Qt::AlignCenter, text);
        };
        const QRect box = option.rect.adjusted(2, 1, -2, -1);
        const auto collisions = static_cast<double>(drill->hullHits.size());
        // Even one hit must not look green.
        paintHalf(box.adjusted(0, 0, -box.width() / 2 - 1, 0),
                  collisions > 0 ? 0.6 + 0.4 * collisions / worstCollisions : 0, tr("%1 ×").arg(collisions));
        paintHalf(box.adjusted(box.width() - box.width() / 2, 0, 0, 0),
                  drill->formedSeconds.value_or(worstSeconds) / worstSeconds,
                  FindingText::timeToForm(drill->formedSeconds));
        painter->setPen(QPen(option.palette.text(), 2));
        if (option.state & QStyle::State_Selected)
            painter->drawRect(box.adjusted(0, 0, -1, -1));
        painter->restore();
    }

private:
    const SwitchPanel& m_panel;
};

SwitchPanel::SwitchPanel(Workspace& workspace, Playback& playback, const LiveAnalysis& analysis,
                         QAction& tune, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_analysis(analysis)
    , m_table(new HintedView<QTableWidget>([&analysis] {
        return analysis.isCurrent() ? tr("Switches need two wings, a ship to lead them, and no errors.")
                                    : tr("Flying the switches…");
    }))
    , m_totals(plainLabel({}))
{
    m_table->setAccessibleName(tr("Switches"));
    m_table->setItemDelegate(new CellDelegate(*this));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setMinimumHeight(30);
    m_table->horizontalHeader()->setMinimumSectionSize(theme::widthOfLetters(9));
    m_table->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 3);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
    }
    m_totals->setAccessibleName(tr("Totals of the switches"));

    auto* side = new QVBoxLayout;
    side->setSpacing(0);
    side->addWidget(m_totals, 1, Qt::AlignTop);
    QToolButton* button = toolButton(&tune, Qt::ToolButtonTextOnly);
    button->setAutoRaise(false); // With no icon and no frame it would pass for a label.
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    side->addWidget(button);
    QHBoxLayout* row = rowOf({m_table});
    row->addLayout(side);
    panelLayout(this)->addLayout(row);

    connect(m_table, &QTableWidget::clicked, this, &SwitchPanel::play);
    connect(m_table, &QTableWidget::activated, this, &SwitchPanel::play);
    connect(&analysis, &LiveAnalysis::updated, this, &SwitchPanel::refresh);
}

void SwitchPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SwitchPanel::refresh()
{
    if (!isVisible())
        return;
    const SwitchTable& table = m_analysis.table();
    m_wings = table.drills.empty() ? std::vector<WingIndex>() : m_analysis.flown().design->usedWings();
    const auto count = static_cast<int>(m_wings.size());
    m_table->setRowCount(count);
    m_table->setColumnCount(count);
    for (int row = 0; row < count; ++row) {
        const QString key = Names::wingKey(m_wings[row]);
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(tr("from %1").arg(key)));
        m_table->setHorizontalHeaderItem(row, new QTableWidgetItem(tr("to %1").arg(key)));
        for (int column = 0; column < count; ++column) {
            const DrillResult* drill = table.find({m_wings[row], m_wings[column]});
            auto* item = new QTableWidgetItem(
                drill ? tr("%1; near misses %2").arg(FindingText::drill(*drill)).arg(drill->nearMisses)
                      : QString());
            item->setToolTip(asToolTip(item->text()));
            item->setFlags(drill ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
            m_table->setItem(row, column, item);
        }
    }
    const SwitchTotals totals = table.totals();
    m_totals->setText(count == 0 ? QString()
                                 : tr("Hull hits (×): %1\nNear misses: %2\nMean to form: %3")
                                       .arg(totals.hullHits)
                                       .arg(totals.nearMisses)
                                       .arg(FindingText::timeToForm(totals.meanSeconds)));
    m_table->viewport()->update();
}

const DrillResult* SwitchPanel::drillAt(const QModelIndex& index) const
{
    return m_analysis.table().find({m_wings[index.row()], m_wings[index.column()]});
}

void SwitchPanel::play(const QModelIndex& index)
{
    if (const DrillResult* drill = drillAt(index)) {
        m_workspace.selection.setWing(drill->wings.to);
        m_playback.setChoice(choiceOf(drill->wings));
        m_playback.setPlaying(true);
    }
}

} // namespace echelon
