#include "widgets/scenario/scenario_panel.h"

#include "core/io/name_limit.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"
#include "widgets/scenario/cue_page.h"
#include "widgets/scenario/placing_tool.h"
#include "widgets/scenario/scenario_actions.h"
#include "widgets/scenario/scenario_fields.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"

#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

#include <unordered_map>

namespace echelon {
namespace {

QComboBox* stretchingBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
    return box;
}

} // namespace

ScenarioPanel::ScenarioPanel(Workspace& workspace, Playback& playback, PreviewView& view,
                             const AskForEnemy& askForEnemy)
    : m_editor(new ScenarioEditor(workspace, playback, this))
    , m_actions(new ScenarioActions(*m_editor, *new PlacingTool(*m_editor, view), *this, askForEnemy))
    , m_scenarios(stretchingBox(tr("Scenario")))
    , m_parts(stretchingBox(tr("Part of the scenario")))
    , m_mend(toolButton(m_actions->mend(), Qt::ToolButtonTextOnly))
    , m_pages(new QStackedWidget)
    , m_scroller(new QScrollArea)
    , m_cues(new CuePage(*m_editor, m_actions->cues()))
{
    QHBoxLayout* top = rowOf({});
    top->addWidget(m_scenarios, 1);
    top->addWidget(menuButton({}, tr("Scenarios"), [this](QMenu& menu) {
        menu.addActions(m_actions->beginnings());
        menu.addSeparator();
        menu.addActions(m_actions->upkeep());
    }));
    m_pages->addWidget(createWelcome());
    m_pages->addWidget(createBody());
    createForm();
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);

    connect(m_scenarios, &QComboBox::activated, m_editor, &ScenarioEditor::open);
    connect(m_parts, &QComboBox::activated, this,
            [this](int row) { m_editor->choose(m_editor->parts().at(row)); });
    connect(m_actions, &ScenarioActions::cueAdded, m_cues, &CuePage::chooseCue);
    connect(m_editor, &ScenarioEditor::changed, this, &ScenarioPanel::refresh);
    refresh();
}

QWidget* ScenarioPanel::createWelcome()
{
    QLabel* hint = plainLabel(tr("A scenario says who attacks and what you do about it. Choose an enemy, "
                                 "start from nothing, or keep what the preview is flying and change it."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    layout->addStretch();
    layout->addWidget(hint);
    for (QAction* action : m_actions->beginnings()) {
        if (action->menu())
            continue;
        QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    layout->addStretch();
    return page;
}

QWidget* ScenarioPanel::createBody()
{
    QHBoxLayout* tools = rowOf({});
    for (QAction* action : m_actions->tools()) {
        QToolButton* button = toolButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        tools->addWidget(button);
    }
    QHBoxLayout* part = rowOf({});
    part->addWidget(m_parts, 1);
    for (QAction* action : m_actions->partActions())
        part->addWidget(toolButton(action));
    m_mend->setAutoRaise(false);
    m_mend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_scroller->setFocusPolicy(Qt::NoFocus); // It follows the focus through its fields.
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);

    auto* body = new QWidget;
    QVBoxLayout* layout = panelLayout(body);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_mend);
    layout->addLayout(part);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_cues, 1);
    m_cues->hide();
    return body;
}

void ScenarioPanel::createForm()
{
    m_form = new BoundForm<Scenario>([this](const QString& field, const auto& change) {
        m_editor->edit(tr("Edit Scenario"), change, field);
        // An edit may be refused, such as a move into the leader's cell, and its field must go back.
        if (const Scenario* scenario = m_editor->scenario())
            m_form->display(*scenario);
    });
    ScenarioFields::addTo(*m_form, *m_editor);
    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    layout->setContentsMargins(0, 0, 2, 0);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(m_form);
    layout->addStretch();
    m_scroller->setWidget(page);
}

QString ScenarioPanel::nameOf(const ScenarioPart& part, const Scenario& scenario, const QString& ship)
{
    if (const Base* base = part.baseIn(scenario))
        return (base->isFriendly ? tr("Friendly base: %1") : tr("Enemy base: %1"))
            .arg(shownName(base->spec.label()));
    if (part.kind == PartKind::Group)
        return tr("Enemies: %1").arg(BattleText::group(scenario, part.index));
    if (part.kind != PartKind::Friend)
        return part.kind == PartKind::Settings ? tr("Settings") : tr("Timeline");
    if (ship.isEmpty())
        return tr("⚠ %1 (not in the fleet)").arg(toQString(part.ship));
    return (scenario.planOf(part.ship) ? tr("Fleet: %1 (own plan)") : tr("Fleet: %1")).arg(ship);
}

void ScenarioPanel::listParts(const Scenario& scenario)
{
    const std::vector<ScenarioPart> parts = m_editor->parts();
    QStringList hostiles = BattleText::hostiles(scenario);
    QStringList friends = Names::ships(m_editor->design());
    std::unordered_map<std::string_view, QString> fleet;
    for (const ShipSpec& ship : m_editor->design().fleet)
        fleet.emplace(ship.id, friends.takeFirst());
    QStringList names;
    for (const ScenarioPart& part : parts)
        names << (part.kind == PartKind::Hostile ? QStringLiteral("    ") + hostiles.takeFirst()
                                                 : nameOf(part, scenario, fleet[part.ship]));
    replaceItems(*m_parts, names);
    m_parts->setCurrentIndex(static_cast<int>(std::ranges::find(parts, m_editor->part()) - parts.begin()));
}

void ScenarioPanel::refresh()
{
    const auto& scenarios = m_editor->design().scenarios;
    m_scenarios->clear();
    m_scenarios->setPlaceholderText(scenarios.empty() ? tr("None yet") : tr("Choose one to edit"));
    for (const Scenario& scenario : scenarios)
        m_scenarios->addItem(BattleText::name(scenario));
    m_scenarios->setCurrentIndex(m_editor->index().value_or(-1));

    const Scenario* scenario = m_editor->scenario();
    m_pages->setCurrentIndex(scenario ? 1 : 0);
    if (!scenario)
        return;
    listParts(*scenario);
    if (std::exchange(m_shownKind, m_editor->part().kind) != m_editor->part().kind)
        m_scroller->ensureVisible(0, 0);
    m_mend->setVisible(m_actions->mend()->isEnabled());
    const bool showsCues = m_editor->part().kind == PartKind::Timeline;
    m_scroller->setVisible(!showsCues);
    m_cues->setVisible(showsCues);
    m_form->display(*scenario);
    if (showsCues)
        m_cues->display(*scenario);
}

} // namespace echelon
