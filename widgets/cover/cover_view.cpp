#include "widgets/cover/cover_view.h"

#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace echelon {

CoverView::CoverView(Workspace& workspace, const LiveCover& live, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_live(live)
{
    setAccessibleName(tr("Cover map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&live, &LiveCover::shownChanged, this, &CoverView::redrawMap);
    connect(&workspace.selection, &Selection::chosenChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.art, &ShipArt::spritesChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.selection, &Selection::wingChanged, this, [this] { m_zoomed.reset(); });
    connect(&workspace.document, &Document::replaced, this, [this] { m_zoomed.reset(); });
}

void CoverView::setMapKind(MapKind kind)
{
    m_kind = kind;
    redrawMap();
}

void CoverView::redrawMap()
{
    m_map.reset();
    update();
}

QRectF CoverView::side() const
{
    const int wanted = 11 * QFontMetrics(theme::smallFont()).height();
    const int sideWidth = std::min(wanted, width() / 3);
    return QRect(width() - sideWidth, 0, sideWidth, height());
}

Camera CoverView::fittedCamera() const
{
    QRectF bounds;
    // The wing as it stands counts too, so that the view holds still during a drag.
    for (const WingCover* wing : {&m_live.edited(), &m_live.shown()}) {
        for (const Station& station : wing->cover.stations()) {
            const double reach = station.radius() + fightingRange / 2;
            bounds |= QRectF(station.position.x - reach, station.position.y - reach, 2 * reach, 2 * reach);
        }
    }
    return cameraOver(bounds, {side().left(), side().height()});
}

Camera CoverView::camera() const
{
    return m_zoomed ? *m_zoomed : fittedCamera();
}

StationIndex CoverView::shipAt(QPointF position) const
{
    constexpr double leastReach = 8; // px

    const Camera view = camera();
    const Cover& cover = m_live.shown().cover;
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        const Station& station = cover.stations()[ship];
        if (distance(view.toWorld(position), station.position) <
            std::max(station.radius(), leastReach / view.scale))
            return ship;
    }
    return noStation;
}

StationIndex CoverView::chosenShip() const
{
    const Cover& cover = m_live.shown().cover;
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        if (cover.ship(ship).id == m_workspace.selection.chosen().shipId)
            return ship;
    }
    return noStation;
}

void CoverView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double headroom = 1.3; // The fire inside a wing is heavier than at the rose.

    QPainter painter(this);
    const WingCover& shown = m_live.shown();
    if (shown.cover.size() == 0) {
        painter.fillRect(rect(), theme::space);
        paintHint(painter, rect(), tr("Place ships on the grid to see the fire that they bring to bear."),
                  theme::faint);
        return;
    }

    const Camera view = camera();
    const double mostFire = m_live.mostFire();
    if (!m_map)
        m_map = heatMap(shown.cover, m_kind, view, m_kind == MapKind::Fire ? headroom * mostFire : 0);
    const StationIndex pointedAt = m_pointer ? shipAt(*m_pointer) : noStation;
    CoverScene scene{.shown = shown,
                     .before = m_workspace.document.draft() ? &m_live.edited() : nullptr,
                     .title = Names::wing(*shown.design, m_workspace.selection.wing()),
                     .art = m_workspace.art,
                     .camera = view,
                     .side = side(),
                     .kind = m_kind,
                     .map = *m_map,
                     .mostFire = mostFire,
                     .chosen = pointedAt != noStation ? pointedAt : chosenShip(),
                     .roseIndex = m_roseIndex};
    if (m_roseIndex)
        scene.point = shown.cover.rose()[*m_roseIndex].point;
    else if (m_pointer && pointedAt == noStation)
        scene.point = view.toWorld(*m_pointer);

    CoverPainter::paintMap(painter, scene);
    CoverPainter::paintSide(painter, scene);
    if (const QString said = CoverPainter::readout(scene).join(u'\n'); said != readout())
        setAccessibleDescription(said);
}

void CoverView::resizeEvent(QResizeEvent* /*event*/)
{
    m_zoomed.reset();
    redrawMap();
}

void CoverView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    const QRectF rose = CoverPainter::roseBox(side());
    m_pointer = position.x() < side().left() ? std::optional(position) : std::nullopt;
    m_roseIndex.reset();
    if (rose.contains(position)) {
        const QPointF spoke = position - rose.center();
        m_roseIndex = (qRound(bearingOf({-spoke.y(), spoke.x()}) / roseStep) + roseSize) % roseSize;
    }
    update();
}

void CoverView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->position().x() >= side().left())
        return;
    const StationIndex ship = shipAt(event->position());
    m_workspace.selection.chooseShip(ship == noStation ? ShipId() : m_live.shown().cover.ship(ship).id);
}

void CoverView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    m_roseIndex.reset();
    update();
}

void CoverView::wheelEvent(QWheelEvent* event)
{
    constexpr double zoomPerNotch = 1.25;
    constexpr double widest = 0.3; // Of the fitted scale: enough for long-range missiles.

    Camera zoomed = camera();
    zoomed.zoom(std::pow(zoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
                event->position());
    const double share = zoomed.scale / fittedCamera().scale;
    if (share < widest)
        return;
    // Zooming back to where it began gives the fitted view again.
    m_zoomed = std::abs(share - 1) < 1e-6 ? std::nullopt : std::optional(zoomed);
    redrawMap();
}

void CoverView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int step = event->key() == Qt::Key_Right ? 1 : -1;
        m_roseIndex = m_roseIndex ? (*m_roseIndex + step + roseSize) % roseSize : 0;
    } else if (event->key() == Qt::Key_Escape) {
        m_roseIndex.reset();
        m_zoomed.reset();
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    redrawMap();
}

} // namespace echelon
