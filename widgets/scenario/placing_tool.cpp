#include "widgets/scenario/placing_tool.h"

#include "core/io/built_in.h"
#include "core/model/scenario_edits.h"
#include "core/model/scenario_limits.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/scenario/layout_painter.h"

namespace echelon {
namespace {

/// Keeps the figures in the file short, and possible.
Vec2 snapped(Vec2 point)
{
    constexpr double pitch = 10; // su
    const auto snap = [](double value) {
        return std::clamp(std::round(value / pitch) * pitch, coordinateLimits.least, coordinateLimits.most);
    };
    return {snap(point.x), snap(point.y)};
}

/// The route of the part's group, or else the flagship's.
void changeWaypoints(Scenario& scenario, const ScenarioPart& part,
                     const std::function<void(std::vector<Vec2>&)>& change)
{
    HostileGroup* group = part.groupIn(scenario);
    Route route = group ? group->route : openingRoute(scenario);
    change(route.points);
    if (!group)
        setOpeningRoute(scenario, std::move(route));
    else if (route.points.size() <= maxRoutePoints)
        group->route = std::move(route);
}

/// A destroyer and two frigates: enough to show the grid.
std::vector<ShipSpec> newGroupHulls()
{
    const auto firstOf = [](HullSize size) {
        return *std::ranges::find(builtInHulls(), size, &ShipSpec::size);
    };
    return {firstOf(HullSize::Destroyer), firstOf(HullSize::Frigate), firstOf(HullSize::Frigate)};
}

} // namespace

PlacingTool::PlacingTool(ScenarioEditor& editor, PreviewView& view)
    : QObject(&editor)
    , m_editor(editor)
    , m_view(view)
{
    connect(&editor, &ScenarioEditor::changed, this, [this] {
        m_held.reset(); // An undo may have taken it away.
        const Scenario* scenario = m_editor.scenario();
        if (!scenario || (m_placing == Placing::GroupRoute && !m_editor.part().groupIn(*scenario)))
            setPlacing(Placing::Off);
        m_view.viewport()->update();
    });
    const auto yieldToRun = [this] {
        const Playback& playback = m_editor.playback();
        if (playback.isPlaying() || (!playback.isCatchingUp() && playback.now().step() > 0))
            setPlacing(Placing::Off);
    };
    connect(&editor.playback(), &Playback::settingsChanged, this, yieldToRun);
    connect(&editor.playback(), &Playback::advanced, this, yieldToRun);
}

void PlacingTool::setPlacing(Placing placing)
{
    if (placing == m_placing)
        return;
    if (const Scenario* scenario = m_editor.scenario(); scenario && m_placing == Placing::Off) {
        m_editor.playback().setPlaying(false);
        m_editor.playback().seek(0);
        const Scenario possible = withinLimits(*scenario);
        double reach = possible.settings.zoneRadius;
        for (const Handle& handle : handlesOf(possible)) {
            if (!handle.waypoint) // A route may lead far away.
                reach = std::max({reach, std::abs(handle.position.x), std::abs(handle.position.y)});
        }
        m_view.lookAt({-reach, -reach, 2 * reach, 2 * reach});
    }
    m_placing = placing;
    m_held.reset();
    m_view.setTool(placing == Placing::Off ? nullptr : this);
    if (placing == Placing::Off)
        m_view.setCameraMode(CameraMode::Fit);
    Q_EMIT placingChanged();
}

std::vector<PlacingTool::Handle> PlacingTool::handlesOf(const Scenario& scenario)
{
    std::vector<Handle> handles;
    handles.reserve(scenario.ownIds().size());
    const auto add = [&](const ScenarioPart& part, Vec2 position, double radius,
                         std::optional<int> waypoint) {
        handles.push_back({part, position, radius, waypoint});
    };
    const auto addRoute = [&](const ScenarioPart& part, const Route& route) {
        for (int point = 0; point < std::ssize(route.points); ++point)
            add(part, route.points[point], 0, point);
    };
    addRoute({}, openingRoute(scenario));
    for (int index = 0; index < std::ssize(scenario.groups); ++index) {
        const HostileGroup& group = scenario.groups[index];
        addRoute({PartKind::Group, index}, group.route);
        for (int member = 0; member < std::ssize(group.ships); ++member)
            add({PartKind::Hostile, index, member}, group.startOf(member),
                group.ships[member].spec.figures.collisionRadius, {});
    }
    for (int index = 0; index < std::ssize(scenario.bases); ++index) {
        const Base& base = scenario.bases[index];
        add({PartKind::Base, index}, base.position, base.spec.figures.collisionRadius, {});
    }
    return handles;
}

std::optional<PlacingTool::Handle> PlacingTool::handleAt(const Frame& frame, QPointF position) const
{
    std::optional<Handle> nearest;
    double nearestGap = 8 / frame.camera.scale;
    for (const Handle& handle : handlesOf(withinLimits(*m_editor.scenario()))) {
        const double gap = distance(handle.position, frame.camera.toWorld(position)) - handle.radius;
        if (gap < nearestGap) {
            nearest = handle;
            nearestGap = gap;
        }
    }
    return nearest;
}

void PlacingTool::click(const Frame& frame, QPointF position, Qt::MouseButton button)
{
    const auto handle = handleAt(frame, position);
    if (handle && button == Qt::RightButton)
        remove(*handle);
    if (button != Qt::LeftButton)
        return;
    const Vec2 point = snapped(frame.camera.toWorld(position));
    const ShipIndex ship = frame.shipAt(position);
    const bool isDrawing = m_placing == Placing::Route || m_placing == Placing::GroupRoute;
    if (handle && !isDrawing)
        m_editor.choose(handle->part);
    else if (m_placing != Placing::Arrange)
        place(point);
    else if (ship != noShip)
        m_editor.choose({.kind = PartKind::Friend, .ship = frame.world()[ship].spec->id});
}

void PlacingTool::place(Vec2 point)
{
    std::optional<ScenarioPart> placed;
    if (m_placing == Placing::Group) {
        m_editor.edit(tr("Add Enemy Group"), [&](Scenario& scenario) {
            if (const auto group = addHostileGroup(scenario, point, newGroupHulls()))
                placed = {PartKind::Group, *group};
        });
    } else if (m_placing == Placing::Base) {
        m_editor.edit(tr("Add Base"), [&](Scenario& scenario) {
            if (!addBase(scenario, point, false).empty())
                placed = {PartKind::Base, static_cast<int>(scenario.bases.size()) - 1};
        });
    } else {
        placed = m_placing == Placing::GroupRoute ? m_editor.part() : ScenarioPart();
        m_editor.edit(tr("Add Waypoint"), [&](Scenario& scenario) {
            changeWaypoints(scenario, *placed, [&](std::vector<Vec2>& points) { points.push_back(point); });
        });
    }
    if (placed)
        m_editor.choose(*placed);
    else
        m_editor.workspace().document.announce(tr("The scenario has no room for more."));
}

void PlacingTool::remove(const Handle& handle)
{
    if (!handle.waypoint) {
        const bool isInGroup = handle.part.kind == PartKind::Hostile;
        m_editor.remove(isInGroup ? ScenarioPart{PartKind::Group, handle.part.index} : handle.part);
        return;
    }
    m_editor.edit(tr("Remove Waypoint"), [&, index = *handle.waypoint](Scenario& scenario) {
        changeWaypoints(scenario, handle.part, [&](std::vector<Vec2>& points) {
            if (index < std::ssize(points))
                points.erase(points.begin() + index);
        });
    });
}

bool PlacingTool::grab(const Frame& frame, QPointF position)
{
    const auto handle = handleAt(frame, position);
    if (handle && !handle->waypoint && m_placing != Placing::GroupRoute)
        m_editor.choose(handle->part);
    m_held = handle;
    m_grabbedAt = frame.camera.toWorld(position);
    m_shift = {};
    return handle.has_value();
}

void PlacingTool::drag(const Frame& frame, QPointF position)
{
    m_shift = frame.camera.toWorld(position) - m_grabbedAt;
}

void PlacingTool::move(Scenario& scenario) const
{
    if (!m_held || snapped(m_shift) == Vec2())
        return;
    const auto shift = [this](Vec2& point) { point = snapped(point + m_shift); };
    if (const auto waypoint = m_held->waypoint) {
        changeWaypoints(scenario, m_held->part, [&](std::vector<Vec2>& points) {
            if (*waypoint < std::ssize(points))
                shift(points[*waypoint]);
        });
    } else if (HostileGroup* group = m_held->part.groupIn(scenario)) {
        shift(group->position);
    } else if (Base* base = m_held->part.baseIn(scenario)) {
        shift(base->position);
    }
}

void PlacingTool::drop()
{
    m_editor.edit(tr("Move in Scenario"), [this](Scenario& scenario) { move(scenario); });
    m_held.reset();
}

QString PlacingTool::hint() const
{
    switch (m_placing) {
    case Placing::Group:
        return tr("Click to add an enemy group.");
    case Placing::Base:
        return tr("Click to add a base.");
    case Placing::Route:
        return tr("Click to add to the flagship's route.");
    case Placing::GroupRoute:
        return tr("Click to add to the group's route.");
    default:
        return tr("Click to choose.");
    }
}

void PlacingTool::paint(QPainter& painter, const Frame& frame) const
{
    Scenario shown = withinLimits(*m_editor.scenario());
    move(shown);
    paintLayout(painter, frame, shown, m_editor.part());
    paintAdvice(painter, frame,
                hint() + u'\n' + tr("Drag to move, right-click to remove, and play to finish."));
}

} // namespace echelon
