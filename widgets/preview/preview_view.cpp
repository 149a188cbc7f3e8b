#include "widgets/preview/preview_view.h"

#include "core/model/find.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/playback.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace echelon {

/// A whole layer as one item: an item for each ship costs many times more per frame.
class PreviewView::LayerItem : public QGraphicsItem {
public:
    LayerItem(const PreviewView& view, Layer layer)
        : m_view(view)
        , m_layer(std::move(layer))
    {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        if (m_view.m_painting)
            m_layer.paint(*painter, *m_view.m_painting);
    }

private:
    const PreviewView& m_view;
    Layer m_layer;
};

PreviewView::PreviewView(Workspace& workspace, Playback& playback, QWidget* parent)
    : QGraphicsView(parent)
    , m_workspace(workspace)
    , m_playback(playback)
{
    // The scene is in the view's pixels, so that lines and labels keep their size at any zoom.
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const Layer& layer : Layers::all())
        scene()->addItem(m_layers[layer.id] = new LayerItem(*this, layer));
    setAccessibleName(tr("Preview"));
    setBackgroundBrush(theme::space);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&playback, &Playback::advanced, this, &PreviewView::followRun);
    connect(&workspace.selection, &Selection::chosenChanged, this,
            [this] { aimCamera(m_mode == CameraMode::Follow ? 1 : 0); });
    connect(&workspace.document, &Document::replaced, this, [this] { setCameraMode(CameraMode::Fit); });
}

Frame PreviewView::frame() const
{
    const Simulation& now = m_playback.now();
    return {m_playback.recording(), now, m_workspace.art, m_camera,
            now.controller().binder().indexOf(m_workspace.selection.chosen().shipId)};
}

void PreviewView::setCameraMode(CameraMode mode)
{
    m_mode = mode;
    aimCamera(1);
    Q_EMIT cameraModeChanged();
}

void PreviewView::followRun()
{
    constexpr double easing = 0.15;

    // While playing the camera glides, and after a jump in time or a paused edit it is there at once.
    const int steps = m_playback.now().step() - std::exchange(m_shownStep, m_playback.now().step());
    const bool glides =
        m_mode == CameraMode::Fit && m_playback.isPlaying() && steps >= 0 && steps < 4 * stepsPerSecond;
    aimCamera(glides ? easing : 1);
}

void PreviewView::aimCamera(double share)
{
    const Simulation& now = m_playback.now();
    if (m_mode == CameraMode::Fit) {
        m_camera.approach(fittedCamera(now, m_camera.size), share);
    } else if (m_mode == CameraMode::Follow) {
        const ShipIndex chosen = now.controller().binder().indexOf(m_workspace.selection.chosen().shipId);
        if (const ShipIndex ship = chosen != noShip ? chosen : now.controller().commander(); ship != noShip)
            m_camera.centre = now.world()[ship].position;
    }
    viewport()->update();
}

void PreviewView::zoom(double factor, QPointF anchor)
{
    m_camera.zoom(factor, anchor);
    setCameraMode(m_mode == CameraMode::Follow ? m_mode : CameraMode::Free);
}

void PreviewView::setLayerVisible(const QByteArray& id, bool isVisible)
{
    m_layers.at(id)->setVisible(isVisible);
}

void PreviewView::paintEvent(QPaintEvent* event)
{
    const Frame shown = frame();
    const QScopedValueRollback painting(m_painting, &shown);
    QGraphicsView::paintEvent(event);
}

void PreviewView::resizeEvent(QResizeEvent* event)
{
    m_camera.size = viewport()->size();
    setSceneRect(viewport()->rect());
    aimCamera(1);
    QGraphicsView::resizeEvent(event);
}

void PreviewView::wheelEvent(QWheelEvent* event)
{
    constexpr double perNotch = 1.2;
    zoom(std::pow(perNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
         event->position());
}

void PreviewView::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
    m_isPanning = false;
}

void PreviewView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_lastMouse;
    if (event->buttons() == Qt::NoButton ||
        (!m_isPanning && moved.manhattanLength() < QApplication::startDragDistance()))
        return;
    m_isPanning = true;
    m_camera.centre += m_camera.toWorld(m_lastMouse) - m_camera.toWorld(event->position());
    m_lastMouse = event->position();
    setCameraMode(CameraMode::Free);
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_isPanning && event->button() == Qt::LeftButton)
        click(event->position());
}

void PreviewView::click(QPointF position)
{
    const World& world = m_playback.now().world();
    const ShipIndex ship = frame().shipAt(position);
    if (ship == noShip)
        m_playback.perform(FlyRoute{{.points = {m_camera.toWorld(position)}}});
    else if (world[ship].side == Side::Hostile)
        callTarget(ship);
    else if (m_workspace.design().ship(world[ship].spec->id))
        m_workspace.selection.chooseShip(world[ship].spec->id);
}

void PreviewView::callTarget(ShipIndex ship)
{
    const auto fleetSize = static_cast<int>(m_playback.now().design().fleet.size());
    m_playback.perform(CallTarget{ship == noShip ? std::nullopt : std::optional(ship - fleetSize)});
}

void PreviewView::cycleTarget()
{
    const World& world = m_playback.now().world();
    const ShipIndex player = m_playback.now().playerShip();
    std::vector<ShipIndex> hostiles;
    for (ShipIndex ship = 0; ship < world.size() && player != noShip; ++ship) {
        if (world[ship].side == Side::Hostile && world.isAlive(ship))
            hostiles.push_back(ship);
    }
    if (hostiles.empty()) {
        m_workspace.document.announce(tr("There is no hostile to target. Try the Contact manoeuvre."));
        return;
    }
    std::ranges::sort(hostiles, {},
                      [&](ShipIndex ship) { return distance(world[ship].position, world[player].position); });
    hostiles.push_back(noShip);

    const ShipIndex pointedAt =
        underMouse() ? frame().shipAt(viewport()->mapFromGlobal(QCursor::pos())) : noShip;
    const ShipIndex present = world.isAlive(world[player].target) ? world[player].target : noShip;
    if (pointedAt != noShip && pointedAt != present && contains(hostiles, pointedAt))
        callTarget(pointedAt);
    else
        callTarget(hostiles[(std::ranges::find(hostiles, present) - hostiles.begin() + 1) % hostiles.size()]);
}

bool PreviewView::steer(const QKeyEvent& event)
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

void PreviewView::holdHelm()
{
    const auto axis = [this](int positive, int negative) {
        return int{m_heldKeys.contains(positive)} - int{m_heldKeys.contains(negative)};
    };
    m_playback.perform(HoldHelm{axis(Qt::Key_W, Qt::Key_S), axis(Qt::Key_A, Qt::Key_D)});
}

void PreviewView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(steer(*event));
}

void PreviewView::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(steer(*event));
}

/// The release of a held key would go to another widget.
void PreviewView::focusOutEvent(QFocusEvent* event)
{
    if (!std::exchange(m_heldKeys, {}).empty())
        holdHelm();
    QGraphicsView::focusOutEvent(event);
}

} // namespace echelon
