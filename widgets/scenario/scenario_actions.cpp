#include "widgets/scenario/scenario_actions.h"

#include "core/io/built_in.h"
#include "core/io/name_limit.h"
#include "core/model/scenario_edits.h"
#include "core/model/scenario_limits.h"
#include "core/sim/enemy_fleet.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/enemies/enemy_text.h"
#include "widgets/preview/playback.h"
#include "widgets/scenario/placing_tool.h"
#include "widgets/style/icons.h"

#include <QInputDialog>
#include <QMenu>

namespace echelon {

ScenarioActions::ScenarioActions(ScenarioEditor& editor, PlacingTool& tool, QWidget& panel,
                                 AskForEnemy askForEnemy)
    : QObject(&panel)
    , m_editor(editor)
    , m_tool(tool)
    , m_panel(panel)
    , m_askForEnemy(std::move(askForEnemy))
{
    addBeginnings();
    addUpkeep();
    addTools();
    addPartActions();
    addCues();
}

MenuSection ScenarioActions::newSection() const
{
    return m_editor.workspace().actions.section(Menu::Scenario);
}

QAction* ScenarioActions::needsScenario(QAction* action, const std::function<bool(const Scenario&)>& applies)
{
    action->setEnabled(false);
    connect(&m_editor, &ScenarioEditor::changed, this, [this, action, applies] {
        const Scenario* scenario = m_editor.scenario();
        action->setEnabled(scenario && (!applies || applies(*scenario)));
    });
    return action;
}

void ScenarioActions::begin(const QString& description, const Scenario& scenario)
{
    m_editor.add(description, scenario);
    showPanel();
}

void ScenarioActions::showPanel() const
{
    m_editor.workspace().showPanel("scenario");
    m_editor.workspace().showPanel("preview");
}

void ScenarioActions::beginBattle()
{
    const auto enemy = m_askForEnemy(tr("&Fight"));
    if (!enemy)
        return;
    const Workspace& workspace = m_editor.workspace();
    Scenario battle = battleAgainst(workspace.design(), enemy->ships,
                                    {.wing = workspace.selection.wing(), .rules = workspace.rules()});
    battle.name = EnemyText::title(*enemy).toStdString();
    battle.startWing.reset();
    begin(tr("Fight %1").arg(enemy->name), battle);
    m_editor.playback().setPlaying(true);
}

void ScenarioActions::addEnemy()
{
    static constexpr Vec2 firstPlace{0, 5000}; // su: ahead, and out of range.
    constexpr double groupWidth = 4500;        // su

    const auto enemy = m_askForEnemy(tr("&Add"));
    if (!enemy || !m_editor.scenario())
        return;
    if (m_editor.scenario()->hostileCount() + std::ssize(enemy->ships) > maxHostiles)
        return m_editor.workspace().document.announce(
            tr("A scenario holds no more than %L1 enemy ships.").arg(maxHostiles));
    m_editor.edit(tr("Add %1").arg(enemy->name), [&](Scenario& scenario) {
        Vec2 place = firstPlace;
        for (const HostileGroup& group : scenario.groups)
            place.y = std::max(place.y, group.position.y + groupWidth);
        for (std::span<const ShipSpec> left = enemy->ships; !left.empty(); place.x += groupWidth) {
            const std::size_t count = std::min(left.size(), allCells.size());
            if (const auto group = addHostileGroup(scenario, place, left.first(count)))
                scenario.groups[*group].name = enemy->name.toStdString();
            left = left.subspan(count);
        }
    });
    m_tool.setPlacing(Placing::Arrange);
    showPanel();
}

void ScenarioActions::addBeginnings()
{
    MenuSection section = newSection();
    m_beginnings << section.add({"scenario.battle", tr("Fight an &Enemy…"), {}, icon("target")},
                                [this] { beginBattle(); });
    m_beginnings << section.add({"scenario.new", tr("&New Scenario"), {}, icon("add")}, [this] {
        begin(tr("New Scenario"), {.name = tr("Scenario").toStdString()});
        if (m_editor.scenario())
            m_tool.setPlacing(Placing::Group);
    });
    const auto keep = [this](const QString& description, Scenario scenario, const QString& name) {
        scenario.name = name.toStdString();
        // It follows the wing tab, unless its wing switches need the wing that they start from.
        const auto isSwitch = [](const Cue& cue) { return std::holds_alternative<SwitchWing>(cue.action); };
        if (std::ranges::none_of(scenario.cues, isSwitch))
            scenario.startWing.reset();
        begin(description, scenario);
    };
    m_beginnings << section.add(
        {"scenario.keepRun",
         tr("&Keep This Run as a Scenario"),
         {},
         icon("duplicate"),
         tr("Copies what the preview is flying, with all that you did by hand.")},
        [this, keep] {
            const Playback& playback = m_editor.playback();
            const QString name = playback.isHandFlown() ? tr("%1, hand-flown") : tr("%1 copy");
            keep(tr("Keep Run"), playback.run().scenario, name.arg(playback.choice().name));
        });
    MenuSection copies = section.submenu(tr("&Copy a Built-in"));
    for (const Manoeuvre manoeuvre : allOf<Manoeuvre>()) {
        const ScenarioChoice builtIn = choiceOf(manoeuvre);
        copies.add({"scenario.copy." + builtIn.id.toLatin1(), builtIn.name}, [this, keep, builtIn] {
            keep(tr("Copy %1").arg(builtIn.name),
                 builtIn.fit(m_editor.design(), m_editor.workspace().selection.wing()),
                 tr("%1 copy").arg(builtIn.name));
        });
    }
    m_beginnings << copies.menu().menuAction();
}

void ScenarioActions::rename()
{
    bool isAccepted = false;
    const QString typed =
        QInputDialog::getText(&m_panel, tr("Rename Scenario"), tr("Name:"), QLineEdit::Normal,
                              shownName(m_editor.scenario()->name), &isAccepted);
    if (const auto index = m_editor.index(); index && isAccepted) {
        m_editor.workspace().document.edit(tr("Rename Scenario"), [&](Design& design) {
            renameScenario(design, *index, withinNameLimit(typed.simplified().toStdString()));
        });
    }
}

void ScenarioActions::addUpkeep()
{
    MenuSection section = newSection();
    m_upkeep << needsScenario(
        section.add({"scenario.addEnemy", tr("Add an Enemy F&leet…")}, [this] { addEnemy(); }));
    m_upkeep << needsScenario(section.add({"scenario.rename", tr("Rena&me…")}, [this] { rename(); }));
    m_upkeep << needsScenario(
        section.add({"scenario.remove", tr("Remove Scenari&o"), {}, icon("trash")}, [this] {
            m_editor.workspace().document.edit(tr("Remove Scenario"), [this](Design& design) {
                removeScenario(design, m_editor.index().value_or(-1));
            });
        }));
    const auto mend = [this] {
        m_editor.edit(tr("Bring Figures Within Limits"),
                      [](Scenario& scenario) { scenario = withinLimits(scenario); });
    };
    m_mend = needsScenario(
        section.add(
            {"scenario.mend",
             tr("Bring &Figures Within Limits"),
             {},
             {},
             tr("Sets each figure marked ⚠ to the nearest that is allowed, which a run uses anyway.")},
            mend),
        [](const Scenario& scenario) { return !impossibleFigures(scenario).empty(); });
}

void ScenarioActions::addTools()
{
    MenuSection section = newSection();
    const auto addTool = [&](Placing placing, const ActionSpec& spec, const QString& shortText) {
        QAction* action = section.addToggle(spec, [this, placing](bool isOn) {
            m_tool.setPlacing(isOn ? placing : Placing::Off);
            showPanel();
        });
        action->setIconText(shortText);
        connect(&m_tool, &PlacingTool::placingChanged, action,
                [this, action, placing] { action->setChecked(m_tool.placing() == placing); });
        return action;
    };
    m_tools = {
        needsScenario(
            addTool(Placing::Arrange, {"scenario.arrange", tr("&Arrange in the Preview")}, tr("Arrange"))),
        needsScenario(
            addTool(Placing::Group, {"scenario.placeGroup", tr("Place Enemy &Groups")}, tr("+ Enemies"))),
        needsScenario(addTool(Placing::Base, {"scenario.placeBase", tr("Place &Bases")}, tr("+ Base"))),
        needsScenario(
            addTool(Placing::Route, {"scenario.route", tr("Draw the Flagship's &Route")}, tr("Route")))};
    m_partActions << needsScenario(
        addTool(Placing::GroupRoute,
                {"scenario.groupRoute", tr("Draw the Grou&p's Route"), {}, icon("follow")}, {}),
        [this](const Scenario& scenario) { return m_editor.part().groupIn(scenario) != nullptr; });
}

void ScenarioActions::addPartActions()
{
    MenuSection section = newSection();
    const auto addShip = [this] {
        ScenarioPart part = m_editor.part();
        m_editor.edit(tr("Add Enemy"), [&](Scenario& scenario) {
            const auto& ships = scenario.groups[part.index].ships;
            const Hostile* like = part.hostileIn(scenario);
            if (!addHostile(scenario, part.index, like ? like->spec : builtInHulls().front()).empty())
                part = {PartKind::Hostile, part.index, static_cast<int>(ships.size()) - 1};
        });
        m_editor.choose(part);
    };
    m_partActions << needsScenario(
        section.add({"scenario.addHostile", tr("Add a &Ship to the Group"), {}, icon("add")}, addShip),
        [this](const Scenario& scenario) { return m_editor.part().groupIn(scenario) != nullptr; });
    m_partActions << needsScenario(
        section.add({"scenario.removePart",
                     tr("Remo&ve the Chosen Part"),
                     {},
                     icon("remove"),
                     tr("A friendly ship stays, and fights as its own pilot sees fit.")},
                    [this] { m_editor.remove(m_editor.part()); }),
        [this](const Scenario& scenario) {
            const ScenarioPart& part = m_editor.part();
            return part.groupIn(scenario) || part.baseIn(scenario) ||
                   (part.kind == PartKind::Friend && scenario.planOf(part.ship));
        });
}

void ScenarioActions::addCues()
{
    MenuSection section = newSection();
    const auto addKind = [&](ActionSpec spec, const QString& shortText,
                             const std::function<PlayerAction()>& make) {
        spec.tip = tr("Puts it on the timeline at the moment that the preview shows.");
        m_cues << section.add(spec, [this, make] {
            const Cue cue{std::round(10 * secondsAt(m_editor.playback().now().step())) / 10, make()};
            std::optional<int> index;
            m_editor.edit(tr("Add Cue"), [&](Scenario& scenario) { index = addCue(scenario, cue); });
            m_editor.choose({PartKind::Timeline});
            Q_EMIT cueAdded(index.value_or(-1));
            showPanel();
        });
        m_cues.last()->setIconText(shortText);
        return m_cues.last();
    };
    needsScenario(addKind({"scenario.cueWing", tr("Add a &Wing Switch")}, tr("+ Wing"), [this] {
        const std::vector<WingIndex> used = m_editor.design().usedWings();
        const auto next = std::ranges::upper_bound(used, m_editor.playback().now().controller().wing());
        return SwitchWing{next != used.end() ? *next : 0};
    }));
    needsScenario(addKind({"scenario.cueTarget", tr("Add a &Target Call")}, tr("+ Target"),
                          [] { return CallTarget{0}; }),
                  [](const Scenario& scenario) { return scenario.hostileCount() > 0; });
    needsScenario(addKind({"scenario.cueToggle", tr("A&dd a Formation Toggle")}, tr("+ On/off"),
                          [] { return ToggleFormation(); }));
}

} // namespace echelon
