#include "widgets/findings/findings_panel.h"

#include "core/base/find.h"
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
#include <QTimer>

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
    , m_list(new HintedView<QListWidget>(
          [&analysis] { return analysis.isCurrent() ? tr("Nothing to fix.") : tr("Checking the wings…"); }))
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
                .add({"findings.fix", tr("Fi&x the Selected Finding"), {Qt::CTRL | Qt::Key_Period}}, [this] {
                    askRemedy(chosenRow());
                    remedyAsked();
                });
    offerRemedy();

    connect(delegate, &FindingDelegate::remedyClicked, this, &FindingsPanel::askRemedy);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        offerRemedy();
        chooseShipAfter({});
        showMoment();
    });
    connect(m_list, &QListWidget::itemPressed, this, &FindingsPanel::showMoment);
    connect(m_list, &QListWidget::itemActivated, this,
            [this] { chooseShipAfter(m_workspace.selection.chosen().shipId); });
    connect(&analysis, &LiveAnalysis::updated, this, &FindingsPanel::refresh);
    connect(&workspace.document, &Document::replaced, this, [this] { m_asked.reset(); });
}

void FindingsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const QListWidgetItem* selectedItem = m_list->selectedItems().value(0);
    const Finding* chosen = selectedItem ? findingAt(chosenRow()) : nullptr;
    const std::optional<Finding> selected = chosen ? std::optional(*chosen) : std::nullopt;
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    listFindings();
    const std::vector<FileMessage>& warnings = m_workspace.document.fileWarnings();
    for (const FileMessage& warning : listable(warnings))
        addRow(Severity::Warning, FileMessage{{}, warning.place, warning.cause}.text());
    const std::size_t total =
        m_analysis.quick().findings.size() + m_analysis.flown().findings.size() + warnings.size();
    if (const std::size_t unlisted = total - m_list->count(); unlisted > 0)
        addRow(Severity::Warning, tr("And %1 more. \"echelon-cli validate\" lists them all.").arg(unlisted));

    m_list->setCurrentRow(selected ? rowOfSame(*selected) : -1);
    if (scrolled > 0) {
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    m_list->viewport()->update();
    offerRemedy();
    QTimer::singleShot(0, this, &FindingsPanel::remedyAsked);
}

void FindingsPanel::listFindings()
{
    m_rows.clear();
    for (const Report* report : {&m_analysis.quick(), &m_analysis.flown()}) {
        for (const Finding& finding : listable(report->findings))
            m_rows.push_back({finding, report->design});
    }
    std::ranges::stable_sort(m_rows, comesBefore, &Row::finding);
    for (const Row& row : m_rows) {
        const Design& design = *row.design;
        QString text =
            FileMessage{{}, FindingText::place(design, row.finding), FindingText::cause(design, row.finding)}
                .text();
        // A place is worded to follow a file's name, and here it starts the line.
        text.replace(0, 1, text.left(1).toUpper());
        QListWidgetItem* item = addRow(row.finding.severity(), text);
        item->setData(FindingDelegate::staleRole, !isCurrent(row));
        if (const QString remedy = FindingText::remedy(design, row.finding); !remedy.isEmpty()) {
            item->setData(FindingDelegate::remedyRole, row.finding.fix ? remedy : tr("Tune…"));
            item->setToolTip(asToolTip(remedy));
        }
    }
}

bool FindingsPanel::isCurrent(const Row& row) const
{
    return row.design == m_workspace.document.snapshot();
}

int FindingsPanel::rowOfSame(const Finding& finding) const
{
    const Row* same = findIf(m_rows, [&](const Row& row) { return row.finding.isSameAs(finding); });
    return same ? static_cast<int>(same - m_rows.data()) : -1;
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
    return row >= 0 && row < std::ssize(m_rows) ? &m_rows[row].finding : nullptr;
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
    if (!finding->moment) {
        const bool isAboutSpacing = finding->fix && std::holds_alternative<fix::SetSpacing>(*finding->fix);
        if ((finding->wing || isAboutSpacing) && !finding->as<problem::BrokenRule>())
            m_workspace.showPanel("cover");
        return;
    }
    m_workspace.showPanel("preview");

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

void FindingsPanel::askRemedy(int row)
{
    if (const Finding* finding = findingAt(row)) {
        m_asked = *finding;
        // Later, because a remedy may open a dialog or refill the list while a click is being handled.
        QTimer::singleShot(0, this, &FindingsPanel::remedyAsked);
    }
}

// A fix was worked out for one design, so after an edit it waits for its finding to be made anew.
void FindingsPanel::remedyAsked()
{
    if (!m_asked)
        return;
    const int index = rowOfSame(*m_asked);
    if (index >= 0 && !isCurrent(m_rows[index]))
        return;
    m_asked.reset();
    if (index < 0) {
        m_workspace.document.announce(tr("That finding changed with your last edit, so nothing was fixed."));
        return;
    }
    const Row row = m_rows[index];
    if (row.finding.fix) {
        m_workspace.document.edit(FindingText::remedy(*row.design, row.finding),
                                  [&](Design& design) { applyFix(design, *row.finding.fix); });
    } else if (row.finding.as<problem::SwitchCollides>()) {
        m_tune.trigger();
    }
}

} // namespace echelon
