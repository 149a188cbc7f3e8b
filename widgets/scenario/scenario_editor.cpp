#include "widgets/scenario/scenario_editor.h"

#include "core/base/find.h"
#include "core/io/built_in.h"
#include "core/model/scenario_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"

namespace echelon {

ScenarioEditor::ScenarioEditor(Workspace& workspace, Playback& playback, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_playback(playback)
{
    connect(&workspace.document, &Document::changed, this, &ScenarioEditor::refresh);
    connect(&playback, &Playback::settingsChanged, this, [this] {
        if (index() != m_opened)
            refresh();
    });
    connect(&workspace.selection, &Selection::chosenChanged, this, [this] {
        if (const ShipSpec* ship = m_workspace.selection.ship(); ship && scenario())
            choose({.kind = PartKind::Friend, .ship = ship->id});
    });
}

const Design& ScenarioEditor::design() const
{
    return m_workspace.design();
}

std::optional<int> ScenarioEditor::index() const
{
    const auto own = m_playback.choice().scenario;
    return own && *own < std::ssize(design().scenarios) ? own : std::nullopt;
}

const Scenario* ScenarioEditor::scenario() const
{
    const auto own = index();
    return own ? &design().scenarios[*own] : nullptr;
}

void ScenarioEditor::open(int index)
{
    m_playback.setChoice(ownScenarioChoice(design(), index));
}

void ScenarioEditor::add(const QString& description, const Scenario& scenario)
{
    std::optional<int> added;
    m_workspace.document.edit(description, [&](Design& edited) { added = addScenario(edited, scenario); });
    if (added)
        open(*added);
    else
        m_workspace.document.announce(tr("A design holds no more than %1 scenarios.").arg(maxScenarios));
}

void ScenarioEditor::edit(const QString& description, const Change& change, const QString& field)
{
    const auto own = index();
    if (!own)
        return;
    const QString place = QStringLiteral("scenario %1/%2/%3/%4/%5/")
                              .arg(*own)
                              .arg(static_cast<int>(m_part.kind))
                              .arg(m_part.index)
                              .arg(m_part.member)
                              .arg(toQString(m_part.ship));
    m_workspace.document.edit(
        description, [&](Design& edited) { change(edited.scenarios[*own]); },
        field.isEmpty() ? field : place + field);
}

std::vector<ScenarioPart> ScenarioEditor::parts() const
{
    std::vector<ScenarioPart> all{{PartKind::Settings}, {PartKind::Timeline}};
    const Scenario* shown = scenario();
    if (!shown)
        return all;
    all.reserve(all.size() + shown->groups.size() + shown->ownIds().size() + design().fleet.size());
    for (int group = 0; group < std::ssize(shown->groups); ++group) {
        all.push_back({PartKind::Group, group});
        for (int member = 0; member < std::ssize(shown->groups[group].ships); ++member)
            all.push_back({PartKind::Hostile, group, member});
    }
    for (int base = 0; base < std::ssize(shown->bases); ++base)
        all.push_back({PartKind::Base, base});
    for (const ShipSpec& ship : design().fleet)
        all.push_back({.kind = PartKind::Friend, .ship = ship.id});
    for (const FriendlyPlan& plan : shown->plans) {
        if (!design().ship(plan.ship))
            all.push_back({.kind = PartKind::Friend, .ship = plan.ship});
    }
    return all;
}

void ScenarioEditor::choose(const ScenarioPart& part)
{
    m_part = part;
    refresh();
}

void ScenarioEditor::remove(const ScenarioPart& part)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edit may change the argument.
    const ScenarioPart gone = part;
    edit(tr("Remove from Scenario"), [&](Scenario& edited) {
        if (const Hostile* hostile = gone.hostileIn(edited))
            forgetShip(edited, hostile->spec.id);
        else if (const Base* base = gone.baseIn(edited))
            forgetShip(edited, base->spec.id);
        else if (gone.kind == PartKind::Group)
            removeHostileGroup(edited, gone.index);
        else if (gone.kind == PartKind::Friend)
            clearPlan(edited, gone.ship);
    });
}

std::vector<const ShipSpec*> ScenarioEditor::hulls() const
{
    std::vector<const ShipSpec*> all;
    for (const auto* ships : {&builtInHulls(), &design().fleet})
        std::ranges::transform(*ships, std::back_inserter(all), [](const ShipSpec& ship) { return &ship; });
    return all;
}

void ScenarioEditor::refresh()
{
    if (std::exchange(m_opened, index()) != index())
        m_part = {};
    if (const auto all = parts(); !contains(all, m_part)) {
        const ScenarioPart group{PartKind::Group, m_part.index};
        m_part = m_part.kind == PartKind::Hostile && contains(all, group) ? group : ScenarioPart();
    }
    Q_EMIT changed();
}

} // namespace echelon
