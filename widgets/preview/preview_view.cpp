#include "widgets/preview/preview_view.h"

#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_tool.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>

namespace echelon {
namespace {

constexpr double sightsRadius = 8; // px

} // namespace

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
    , m_helm(workspace, playback)
{
    // The scene is in the view's pixels, so that lines and labels keep their size at any zoom.
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const Layer& layer : Layers::all()) {
        // The tool draws before the labels, so that they keep clear of it.
        if (layer.id == "labels")
            scene()->addItem(new LayerItem(*this, {.paint = [this](QPainter& painter, const Frame& shown) {
                if (m_tool)
                    m_tool->paint(painter, shown);
            }}));
        scene()->addItem(m_layers[layer.id] = new LayerItem(*this, layer));
        setLayerVisible(layer.id, layer.isOnAtFirst);
    }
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
    // Another run may be anywhere, so a camera that was left looking at the last one finds it.
    connect(&playback, &Playback::settingsChanged, this, [this, shown = playback.choice().id]() mutable {
        if (std::exchange(shown, m_playback.choice().id) != m_playback.choice().id &&
            m_mode == CameraMode::Free)
            setCameraMode(CameraMode::Fit);
    });
}

Frame PreviewView::frame() const
{
    const Simulation& now = m_playback.now();
    std::vector<ShipIndex> selected;
    std::ranges::transform(m_workspace.selection.ships(), std::back_inserter(selected),
                           [&](const ShipId& ship) { return now.controller().binder().indexOf(ship); });
    return {m_workspace.design(),
            m_playback.recording(),
            now,
            m_workspace.art,
            m_camera,
            selected.empty() ? noShip : selected.front(),
            selected};
}

void PreviewView::setCameraMode(CameraMode mode)
{
    m_mode = mode;
    m_isAiming = m_isAiming && mode == CameraMode::Free;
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

void PreviewView::lookAt(const QRectF& bounds)
{
    m_camera = cameraOver(bounds, m_camera.size);
    setCameraMode(CameraMode::Free);
}

void PreviewView::setTool(PreviewTool* tool)
{
    m_tool = tool;
    viewport()->setCursor(tool ? Qt::CrossCursor : Qt::ArrowCursor);
    viewport()->update();
}

bool PreviewView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), asToolTip(accountAt(help->pos())), this);
    return true;
}

QString PreviewView::accountAt(QPointF position) const
{
    const Frame shown = frame();
    const ShipIndex ship = shown.shipAt(position);
    if (ship == noShip)
        return {};
    const ShipStatus& status = shown.statuses[ship];
    QStringList lines{Explanations::activity(shown.design, shown.simulation, ship)};
    if (status.slotShip)
        lines << Explanations::of(*status.slot);
    else if (status.escort)
        lines << Explanations::of(status.escort->binding().role);
    return lines.join(u'\n');
}

void PreviewView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (m_isAiming)
        drawBrackets(*painter, sights(), sightsRadius);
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
    m_gesture = Gesture::Click;
    m_isAiming = false;
}

void PreviewView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_lastMouse;
    if (event->buttons() == Qt::NoButton)
        return;
    if (m_gesture == Gesture::Click) {
        if (moved.manhattanLength() < QApplication::startDragDistance())
            return;
        const bool grabs = m_tool && event->buttons() == Qt::LeftButton && m_tool->grab(frame(), m_lastMouse);
        m_gesture = grabs ? Gesture::ToolDrag : Gesture::Pan;
    }
    if (m_tool && m_gesture == Gesture::ToolDrag) {
        m_tool->drag(frame(), event->position());
        viewport()->update();
        return;
    }
    m_camera.centre += m_camera.toWorld(m_lastMouse) - m_camera.toWorld(event->position());
    m_lastMouse = event->position();
    setCameraMode(CameraMode::Free);
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_tool && m_gesture == Gesture::ToolDrag)
        m_tool->drop();
    else if (m_tool && m_gesture == Gesture::Click)
        m_tool->click(frame(), event->position(), event->button());
    else if (m_gesture == Gesture::Click && event->button() == Qt::LeftButton)
        m_helm.click(frame(), event->position());
    viewport()->update();
}

void PreviewView::cycleTarget()
{
    m_helm.cycleTarget(underMouse() ? frame().shipAt(viewport()->mapFromGlobal(QCursor::pos())) : noShip);
}

QPointF PreviewView::sights() const
{
    return QRectF(viewport()->rect()).center();
}

bool PreviewView::aim(const QKeyEvent& event)
{
    // A step no longer than the sights are wide can bring anything into them.
    const double step =
        (event.modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1) * sightsRadius / m_camera.scale;
    const int key = event.key();
    const auto axis = [key](Qt::Key less, Qt::Key more) {
        return key == more ? 1.0 : (key == less ? -1.0 : 0.0);
    };
    const Vec2 way{axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up)};
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (way != Vec2()) {
        m_camera.centre += way * step;
        setCameraMode(CameraMode::Free);
    } else if (m_tool && (isEnter || key == Qt::Key_Delete)) {
        m_tool->click(frame(), sights(), isEnter ? Qt::LeftButton : Qt::RightButton);
    } else if (isEnter) {
        const QString account = accountAt(sights());
        m_helm.click(frame(), sights());
        m_workspace.document.announce(account.simplified());
    } else {
        return false;
    }
    m_isAiming = true;
    viewport()->update();
    return true;
}

void PreviewView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_helm.steer(*event) || aim(*event));
}

void PreviewView::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_helm.steer(*event));
}

/// The release of a held key would go to another widget.
void PreviewView::focusOutEvent(QFocusEvent* event)
{
    m_helm.letGo();
    m_isAiming = false;
    QGraphicsView::focusOutEvent(event);
}

} // namespace echelon
