#include "widgets/suggest/proposal_page.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "core/text/suggest_text.h"
#include "widgets/grid/wing_picture.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

#include <numeric>

namespace echelon {

ProposalPage::ProposalPage(const Design& given, Suggestion suggestion, const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_given(given)
    , m_suggestion(std::make_shared<const Suggestion>(std::move(suggestion)))
    , m_targets(wingCount)
    , m_list(new QListWidget)
    , m_picture(new WingPicture(art))
    , m_title(plainLabel({}))
    , m_details(plainLabel({}))
    , m_target(new QComboBox)
    , m_spacing(new QCheckBox)
    , m_escorts(new QCheckBox)
{
    // The empty wings come first, and only those are ticked, so that nothing is replaced unasked.
    std::iota(m_targets.begin(), m_targets.end(), 0);
    std::ranges::stable_sort(m_targets, {}, [&](WingIndex wing) { return !given.wings[wing].slots.empty(); });
    m_targets.resize(m_suggestion->wings.size());
    createList(art);

    const SuggestText text(*m_suggestion);
    m_spacing->setText(asMenuText(text.spacing()));
    m_spacing->setToolTip(tr("The mod has one spacing for all wings. Yours is %1 × %2, and the figures here "
                             "hold only for the suggested one.")
                              .arg(given.spacing.column)
                              .arg(given.spacing.row));
    m_escorts->setText(asMenuText(text.escorts()));
    m_escorts->setToolTip(tr("An escort cannot be in a wing, so the suggested wings leave these ships out."));

    auto* wings = new QHBoxLayout;
    wings->setSpacing(12);
    wings->addWidget(m_list);
    wings->addWidget(m_picture, 2);
    wings->addLayout(createDetails(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(wings, 1);
    for (QCheckBox* box : {m_spacing, m_escorts}) {
        box->setChecked(true);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(box);
    }
    m_escorts->setHidden(m_suggestion->escorts.empty());

    connect(m_list, &QListWidget::currentRowChanged, this, &ProposalPage::showWing);
    connect(m_target, &QComboBox::activated, this, &ProposalPage::retarget);
    connect(&art, &ShipArt::spritesChanged, m_list->viewport(), qOverload<>(&QWidget::update));
    m_list->setCurrentRow(0);
    setFocusProxy(m_list);
}

Acceptance ProposalPage::acceptance() const
{
    Acceptance acceptance{.takesSpacing = m_spacing->isChecked(), .takesEscorts = m_escorts->isChecked()};
    for (int wing = 0; wing < m_list->count(); ++wing) {
        const bool isTicked = m_list->item(wing)->checkState() == Qt::Checked;
        acceptance.targets.push_back(isTicked ? std::optional(m_targets[wing]) : std::nullopt);
    }
    return acceptance;
}

void ProposalPage::createList(const ShipArt& art)
{
    constexpr int iconSide = 76;
    constexpr int charactersWide = 22;

    m_list->setAccessibleName(tr("Suggested wings"));
    m_list->setIconSize({iconSide, iconSide});
    m_list->setSpacing(1);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(iconSide + theme::widthOfLetters(charactersWide) + 40);
    for (WingIndex wing = 0; wing < std::ssize(m_targets); ++wing) {
        const QIcon picture =
            paintedIcon([suggestion = m_suggestion, wing, &art](QPainter& painter, const QRectF& box) {
                WingPicture::paint(painter, box, suggestion->design, wing, art);
            });
        auto* item = new QListWidgetItem(picture, {}, m_list);
        const bool isTicked = m_given.wings[m_targets[wing]].slots.empty() && addedHits(wing) == 0;
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }
    labelWings();
}

int ProposalPage::addedHits(WingIndex wing) const
{
    std::size_t hits = 0;
    for (const DrillResult& drill : m_suggestion->switches.drills)
        hits += std::max(drill.wings.from, drill.wings.to) == wing ? drill.hullHits.size() : 0;
    return wing < leastSuggestedWings ? 0 : static_cast<int>(hits);
}

QLayout* ProposalPage::createDetails()
{
    QFont font = m_title->font();
    font.setBold(true);
    m_title->setFont(font);
    m_details->setWordWrap(true);
    m_details->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Figures and reasons"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_details);

    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        const bool isEmpty = m_given.wings[wing].slots.empty();
        m_target->addItem(isEmpty ? tr("%1, which is empty").arg(Names::wingKey(wing))
                                  : tr("%1, replacing it").arg(Names::wing(m_given, wing)));
    }
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setAccessibleName(tr("Wing to put it in"));
    QHBoxLayout* target = rowOf({plainLabel(tr("Put it in")), m_target});
    target->setStretchFactor(m_target, 1);

    auto* layout = new QVBoxLayout;
    layout->addWidget(m_title);
    layout->addWidget(scroller, 1);
    layout->addLayout(target);
    return layout;
}

void ProposalPage::showWing()
{
    const WingIndex wing = m_list->currentRow();
    const SuggestText text(*m_suggestion);
    m_picture->showWing({m_suggestion, &m_suggestion->design}, wing);
    m_title->setText(shownName(m_suggestion->design.wings[wing].name));
    const QStringList paragraphs = QStringList{text.purpose(wing)} + text.reasons(wing) + text.figures(wing);
    m_details->setText(paragraphs.join(QStringLiteral("\n\n")));
    m_target->setCurrentIndex(m_targets[wing]);
}

// Another suggested wing that was to go there gets the place that this one leaves.
void ProposalPage::retarget(WingIndex target)
{
    WingIndex& own = m_targets[m_list->currentRow()];
    const WingIndex left = own;
    for (int wing = 0; wing < m_list->count(); ++wing) {
        if (m_targets[wing] != target)
            continue;
        m_targets[wing] = left;
        if (!m_given.wings[left].slots.empty())
            m_list->item(wing)->setCheckState(Qt::Unchecked);
    }
    own = target;
    m_list->currentItem()->setCheckState(Qt::Checked);
    labelWings();
}

void ProposalPage::labelWings()
{
    for (int wing = 0; wing < m_list->count(); ++wing) {
        const WingIndex target = m_targets[wing];
        const QString place = m_given.wings[target].slots.empty() ? tr("as %1") : tr("replaces %1");
        QStringList lines{toQString(m_suggestion->design.wings[wing].name),
                          place.arg(Names::wingKey(target))};
        if (const int hits = addedHits(wing); hits > 0)
            lines << tr("More hull hits: %1").arg(hits);
        m_list->item(wing)->setText(lines.join(u'\n'));
    }
}

} // namespace echelon
