#include "widgets/preview/preview_helm.h"

#include "core/base/find.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"

#include <QKeyEvent>

namespace echelon {
namespace {

bool canBeCalled(const Ship& ship)
{
    return ship.side == Side::Hostile && ship.isAlive() && !ship.isBase;
}

} // namespace

PreviewHelm::PreviewHelm(Workspace& workspace, Playback& playback)
    : m_workspace(workspace)
    , m_playback(playback)
{
}

void PreviewHelm::click(const Frame& frame, QPointF position)
{
    const World& world = m_playback.now().world();
    const ShipIndex ship = frame.shipAt(position);
    if (ship == noShip)
        m_playback.perform(FlyRoute{{.points = {frame.camera.toWorld(position)}}});
    else if (canBeCalled(world[ship]))
        callTarget(ship);
    else if (m_workspace.design().ship(world[ship].spec->id))
        m_workspace.selection.chooseShip(world[ship].spec->id);
}

void PreviewHelm::callTarget(ShipIndex ship)
{
    const auto fleetSize = static_cast<int>(m_playback.now().design().fleet.size());
    m_playback.perform(CallTarget{ship == noShip ? std::nullopt : std::optional(ship - fleetSize)});
}

void PreviewHelm::cycleTarget(ShipIndex pointedAt)
{
    const World& world = m_playback.now().world();
    const ShipIndex player = m_playback.now().playerShip();
    std::vector<ShipIndex> hostiles;
    for (ShipIndex ship = 0; ship < world.size() && player != noShip; ++ship) {
        if (canBeCalled(world[ship]))
            hostiles.push_back(ship);
    }
    if (hostiles.empty()) {
        m_workspace.document.announce(tr("There is no enemy to target. Try Contact or Skirmish."));
        return;
    }
    std::ranges::sort(hostiles, {},
                      [&](ShipIndex ship) { return distance(world[ship].position, world[player].position); });
    hostiles.push_back(noShip);

    const ShipIndex present = world.isAlive(world[player].target) ? world[player].target : noShip;
    if (pointedAt != noShip && pointedAt != present && contains(hostiles, pointedAt))
        callTarget(pointedAt);
    else
        callTarget(hostiles[(std::ranges::find(hostiles, present) - hostiles.begin() + 1) % hostiles.size()]);
}

bool PreviewHelm::steer(const QKeyEvent& event)
{
    if (!contains(std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}, event.key()))
        return false;
    if (event.isAutoRepeat())
        return true;
    const bool isPress =
        event.type() == QEvent::KeyPress && !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isPress ? m_heldKeys.insert(event.key()).second : m_heldKeys.erase(event.key()) > 0)
        holdHelm();
    return true;
}

void PreviewHelm::holdHelm()
{
    const auto axis = [this](int positive, int negative) {
        return int{m_heldKeys.contains(positive)} - int{m_heldKeys.contains(negative)};
    };
    m_playback.perform(HoldHelm{axis(Qt::Key_W, Qt::Key_S), axis(Qt::Key_A, Qt::Key_D)});
}

void PreviewHelm::letGo()
{
    if (!std::exchange(m_heldKeys, {}).empty())
        holdHelm();
}

} // namespace echelon
