#include "widgets/tuning/result_page.h"

#include "core/text/finding_text.h"
#include "core/text/names.h"
#include "core/text/tuning_text.h"
#include "widgets/grid/wing_picture.h"
#include "widgets/measures/comparison_view.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

namespace echelon {

ResultPage::ResultPage(const Design& given, const Tuning& tuning, RuleSet rules, const ShipArt& art,
                       QWidget* parent)
    : QWidget(parent)
    , m_given(std::make_shared<const Design>(given))
    , m_tuned(std::make_shared<const Design>(tuning.design))
{
    auto* changes = new QListWidget;
    changes->setAccessibleName(tr("Changes"));
    changes->setWordWrap(true);
    changes->addItems(TuningText::changes(given, tuning.design));
    QLabel* verdict = plainLabel(TuningText::verdict(given, tuning));
    verdict->setWordWrap(true);

    auto* summary = new QVBoxLayout;
    summary->setSpacing(10);
    summary->addLayout(createFigures(tuning));
    summary->addWidget(verdict);
    summary->addWidget(changes, 1);
    auto* views = new QTabWidget;
    views->tabBar()->setAccessibleName(tr("What to compare"));
    views->addTab(createWings(*changes, art), tr("Wings"));
    views->addTab(createSwitches(tuning, rules, art), tr("Switches"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(summary, 1);
    layout->addWidget(views, 2);
}

QWidget* ResultPage::createWings(const QListWidget& list, const ShipArt& art)
{
    auto* wings = new QComboBox;
    wings->setAccessibleName(tr("Wing to show"));
    for (const WingIndex wing : m_tuned->usedWings())
        wings->addItem(Names::wing(*m_tuned, wing), wing);
    auto* picture = new WingPicture(art);
    const std::vector<SlotChange> changes = slotChanges(*m_given, *m_tuned);
    const auto showWing = [this, wings, picture, changes] {
        const WingIndex wing = wings->currentData().toInt();
        std::vector<WingPicture::Move> moves;
        for (const SlotChange& change : changes) {
            if (change.wing == wing)
                moves.push_back({change.from, change.to});
            if (change.wing == wing && change.tradesWith)
                moves.push_back({change.to, change.from});
        }
        picture->showWing(m_tuned, wing, std::move(moves));
    };
    // The changes of spacing head the list, and belong to no wing.
    const auto showChange = [wings, changes, first = list.count() - std::ssize(changes)](int row) {
        if (row >= first && row - first < std::ssize(changes))
            wings->setCurrentIndex(wings->findData(changes[row - first].wing));
    };
    connect(wings, &QComboBox::currentIndexChanged, picture, showWing);
    connect(&list, &QListWidget::currentRowChanged, wings, showChange);
    showChange(list.count() - static_cast<int>(changes.size()));
    showWing();

    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    layout->addLayout(
        rowOf({wings, plainLabel(tr("as tuned. Arrows show where its ships came from.")), nullptr}));
    layout->addWidget(picture, 1);
    return page;
}

QWidget* ResultPage::createSwitches(const Tuning& tuning, RuleSet rules, const ShipArt& art)
{
    auto* view = new ComparisonView(art);
    auto* switches = new QComboBox;
    switches->setAccessibleName(tr("Switch to compare"));
    const std::vector<DrillResult>& drills = tuning.before.drills;
    for (const DrillResult& drill : drills) {
        switches->addItem(tr("%1: hull hits from %2 to %3")
                              .arg(FindingText::switchName(drill.wings))
                              .arg(drill.hullHits.size())
                              .arg(tuning.after.find(drill.wings)->hullHits.size()));
    }
    const auto worst =
        std::ranges::max_element(drills, {}, [](const DrillResult& drill) { return drill.hullHits.size(); });
    switches->setCurrentIndex(static_cast<int>(worst - drills.begin()));
    const auto compare = [this, view, drills, rules](int index) {
        const Scenario drill = switchDrill(drills[index].wings.from, drills[index].wings.to);
        view->compare(
            {{{tr("Before"), {m_given, drill, {rules}}}, {tr("After"), {m_tuned, drill, {rules}}}}});
    };
    connect(switches, &QComboBox::currentIndexChanged, view, compare);
    compare(switches->currentIndex());

    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    layout->addLayout(rowOf({switches, nullptr}));
    layout->addWidget(view, 1);
    return page;
}

QLayout* ResultPage::createFigures(const Tuning& tuning)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    const auto addColumn = [grid](int column, const QStringList& texts) {
        for (int row = 0; row < texts.size(); ++row) {
            QLabel* label = plainLabel(texts[row]);
            QFont font = label->font();
            font.setBold(column == 2);
            label->setFont(font);
            grid->addWidget(label, row, column, column > 0 ? Qt::AlignRight : Qt::AlignLeft);
        }
    };
    const auto figures = [](const QString& heading, const SwitchTotals& totals, double scatteredHits) {
        return QStringList{heading, QString::number(totals.hullHits), Names::whole(scatteredHits),
                           FindingText::timeToForm(totals.meanSeconds), QString::number(totals.neverFormed)};
    };
    addColumn(0, {tr("All switches"), tr("Hull hits"), tr("Hits if ships start off station"),
                  tr("Mean time to form"), tr("Switches that never form")});
    addColumn(1, figures(tr("Before"), tuning.before.totals(), tuning.scatteredBefore));
    addColumn(2, figures(tr("After"), tuning.after.totals(), tuning.scatteredAfter));
    return grid;
}

} // namespace echelon
