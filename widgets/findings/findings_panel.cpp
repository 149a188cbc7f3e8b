#include "widgets/findings/findings_panel.h"

#include "core/text/finding_text.h"
#include "widgets/document/workspace.h"
#include "widgets/findings/finding_delegate.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/measures/run.h"
#include "widgets/preview/playback.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QListWidget>
#include <QScrollBar>

#include <span>

namespace echelon {
namespace {

/// A huge design can have thousands of findings, and listing them all would stall every edit.
template <class Item>
std::span<const Item> listable(const std::vector<Item>& items)
{
    constexpr std::size_t mostRows = 100;
    return std::span(items).first(std::min(items.size(), mostRows));
}

} // namespace

FindingsPanel::FindingsPanel(Workspace& workspace, Playback& playback, const LiveAnalysis& analysis,
                             QAction& tune, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_analysis(analysis)
    , m_tune(tune)
    , m_list(new HintedView<QListWidget>([&analysis] {
        return analysis.isCurrent() ? tr("Nothing found. No rule is broken, and no switch collides.")
                                    : tr("Flying the switches…");
    }))
{
    auto* delegate = new FindingDelegate(*m_list);
    m_list->setAccessibleName(tr("Findings"));
    m_list->setItemDelegate(delegate);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setMinimumHeight(30);
    panelLayout(this)->addWidget(m_list);
    m_fix = workspace.actions.section(Menu::Edit)
                .add({"findings.fix", tr("Fi&x the Selected Finding"), {Qt::CTRL | Qt::Key_Period}},
                     [this] { remedy(chosenRow()); });
    offerRemedy();

    // Queued, because a remedy may open a dialog or refill the list while the click is being handled.
    connect(delegate, &FindingDelegate::remedyClicked, this, &FindingsPanel::remedy, Qt::QueuedConnection);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        offerRemedy();
        chooseShipAfter({});
        showMoment();
    });
    connect(m_list, &QListWidget::itemPressed, this, &FindingsPanel::showMoment);
    connect(m_list, &QListWidget::itemActivated, this,
            [this] { chooseShipAfter(m_workspace.selection.chosen().shipId); });
    connect(&analysis, &LiveAnalysis::updated, this, &FindingsPanel::refresh);
}

void FindingsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const QListWidgetItem* selectedItem = m_list->selectedItems().value(0);
    const QString selected = selectedItem ? selectedItem->text() : QString();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_findings.clear();
    list(m_analysis.quick(), true);
    list(m_analysis.flown(), m_analysis.isCurrent());
    const std::vector<FileMessage>& warnings = m_workspace.document.fileWarnings();
    for (const FileMessage& warning : listable(warnings))
        addRow(Severity::Warning, FileMessage{{}, warning.place, warning.cause}.text());
    const std::size_t total =
        m_analysis.quick().findings.size() + m_analysis.flown().findings.size() + warnings.size();
    if (const std::size_t unlisted = total - m_list->count(); unlisted > 0)
        addRow(Severity::Warning, tr("And %1 more. \"echelon-cli validate\" lists them all.").arg(unlisted));

    m_list->setCurrentItem(m_list->findItems(selected, Qt::MatchExactly).value(0));
    if (scrolled > 0) {
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    m_list->viewport()->update();
    offerRemedy();
}

void FindingsPanel::list(const Report& report, bool isCurrent)
{
    for (const Finding& finding : listable(report.findings)) {
        const Design& design = *report.design;
        const FileMessage message{
            {}, FindingText::place(design, finding), FindingText::cause(design, finding)};
        QString text = message.text();
        // A place is worded to follow a file's name, and here it starts the line.
        text.replace(0, 1, text.left(1).toUpper());
        QListWidgetItem* item = addRow(finding.severity(), text);
        item->setData(FindingDelegate::staleRole, !isCurrent);
        if (finding.fix) {
            const QString command = FindingText::fix(design, *finding.fix);
            item->setData(FindingDelegate::remedyRole, command);
            item->setToolTip(asToolTip(command));
        } else if (finding.kind == FindingKind::SwitchCollides) {
            item->setData(FindingDelegate::remedyRole, tr("Tune…"));
        }
        m_findings.push_back(finding);
    }
}

QListWidgetItem* FindingsPanel::addRow(Severity severity, const QString& text)
{
    const QIcon mark = severity == Severity::Error ? badgeIcon(QStringLiteral("×"), theme::danger)
                                                   : badgeIcon(QStringLiteral("!"), theme::command);
    return new QListWidgetItem(mark, text, m_list);
}

// A row can be selected without being the current one.
int FindingsPanel::chosenRow() const
{
    return m_list->row(m_list->selectedItems().value(0, m_list->currentItem()));
}

const Finding* FindingsPanel::findingAt(int row) const
{
    return row >= 0 && row < std::ssize(m_findings) ? &m_findings[row] : nullptr;
}

void FindingsPanel::chooseShipAfter(const ShipId& previous)
{
    const Finding* finding = findingAt(chosenRow());
    std::vector<ShipId> ships = finding ? finding->ships : std::vector<ShipId>();
    std::erase_if(ships, [this](const ShipId& id) { return !m_workspace.design().ship(id); });
    if (ships.empty())
        return;
    const auto next = std::ranges::find(ships, previous) - ships.begin() + 1;
    std::rotate(ships.begin(), ships.begin() + (next < std::ssize(ships) ? next : 0), ships.end());
    m_workspace.selection.chooseShips(ships);
}

void FindingsPanel::showMoment()
{
    const Finding* finding = findingAt(chosenRow());
    if (!finding)
        return;
    m_workspace.selection.setWing(finding->wing.value_or(m_workspace.selection.wing()));
    if (!finding->moment)
        return;

    const auto fit = [scenario = finding->moment->scenario](const Design&, WingIndex) { return scenario; };
    m_playback.setPlaying(false);
    m_playback.setChoice(finding->fromWing ? choiceOf(WingPair{*finding->fromWing, *finding->wing})
                                           : ScenarioChoice{QStringLiteral("finding"), tr("Finding"), fit},
                         finding->moment->step);
}

void FindingsPanel::offerRemedy()
{
    const QListWidgetItem* item = m_list->selectedItems().value(0);
    m_fix->setEnabled(item && item->data(FindingDelegate::remedyRole).isValid());
}

void FindingsPanel::remedy(int row)
{
    const Finding* finding = findingAt(row);
    if (finding && finding->fix) {
        m_workspace.document.edit(FindingText::fix(m_workspace.design(), *finding->fix),
                                  [finding](Design& design) { applyFix(design, *finding->fix); });
    } else if (finding && finding->kind == FindingKind::SwitchCollides) {
        m_tune.trigger();
    }
}

} // namespace echelon
