#include "widgets/style/ship_art.h"

#include "widgets/style/icons.h"
#include "widgets/style/sprite_cache.h"
#include "widgets/style/stamp.h"
#include "widgets/style/theme.h"

#include <QPaintEngine>
#include <QPainter>

namespace echelon {
namespace {

/// From the starboard half, bow first, within the unit circle and pointing up.
QPolygonF mirrored(const QPolygonF& half)
{
    QPolygonF whole = half;
    for (const QPointF point : half) {
        if (point.x() != 0)
            whole.insert(half.size(), {-point.x(), point.y()});
    }
    return whole;
}

QTransform placement(const HullPose& pose)
{
    return QTransform::fromTranslate(pose.centre.x(), pose.centre.y())
        .rotate(90 - pose.facing)
        .scale(pose.radius, pose.radius);
}

HullPose iconPose(const QRectF& box, HullSize size, QColor colour)
{
    return {box.center(), (box.height() / 2 - 0.5) * ShipArt::shareOfRoom(size), colour};
}

} // namespace

ShipArt::ShipArt()
    : m_outlines{
          mirrored({{{0, -1}, {0.62, 0.76}, {0, 0.38}}}),
          mirrored(
              {{{0, -1}, {0.26, -0.42}, {0.26, 0}, {0.62, 0.36}, {0.62, 0.76}, {0.24, 0.62}, {0.16, 0.9}}}),
          mirrored(
              {{{0, -1}, {0.36, -0.6}, {0.36, -0.18}, {0.58, 0}, {0.58, 0.56}, {0.36, 0.92}, {0.14, 0.74}}}),
          mirrored({{{0, -0.72},
                     {0.12, -0.72},
                     {0.16, -0.98},
                     {0.44, -0.68},
                     {0.44, -0.26},
                     {0.72, -0.02},
                     {0.72, 0.52},
                     {0.48, 0.6},
                     {0.42, 0.9},
                     {0.18, 0.9},
                     {0.12, 0.74}}}),
      }
{
    // Sprites arrive in quick succession, so they share a repaint.
    m_batch.setSingleShot(true);
    m_batch.setInterval(std::chrono::milliseconds(40));
    connect(&m_batch, &QTimer::timeout, this, &ShipArt::spritesChanged);
}

ShipArt::~ShipArt() = default;

void ShipArt::useSprites(SpriteSource source)
{
    m_spriteOf = std::move(source);
    m_sprites = std::make_unique<SpriteCache>();
    connect(m_sprites.get(), &SpriteCache::spriteRead, this, [this] {
        if (!m_batch.isActive())
            m_batch.start();
    });
    Q_EMIT spritesChanged();
}

bool ShipArt::paintSprite(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    constexpr double smallestSprite = 4;    // px. Below it a silhouette reads better.
    constexpr double largestSmoothed = 100; // px
    constexpr double vectorDetail = 3;      // A drawing may be viewed larger than it was made.

    const HullSprite* file = m_spriteOf && pose.radius >= smallestSprite ? m_spriteOf(ship.hull) : nullptr;
    if (!file)
        return false;
    const double detail = std::sqrt(std::abs(painter.deviceTransform().determinant())) *
                          (painter.paintEngine()->type() == QPaintEngine::SVG ? vectorDetail : 1);
    const bool isOnScreen = painter.device()->devType() == QInternal::Widget;
    const FittedSprite sprite = isOnScreen ? m_sprites->fittedIfRead(*file, pose.radius * detail, pose.colour)
                                           : m_sprites->fitted(*file, pose.radius * detail, pose.colour);
    if (sprite.image.isNull())
        return false;

    painter.save();
    // Smoothing a large hull takes most of a frame, and shows least.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          !isOnScreen || pose.radius * detail < largestSmoothed);
    painter.setRenderHint(QPainter::Antialiasing, false); // The image's border is clear anyway.
    painter.setOpacity(painter.opacity() * pose.colour.alphaF());
    painter.setTransform(placement(pose), true);
    painter.drawImage(sprite.place, sprite.image);
    painter.restore();
    return true;
}

void ShipArt::paintShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    if (!paintSprite(painter, ship, pose))
        paintSilhouette(painter, ship, pose);
}

void ShipArt::paintParkedShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    if (paintSprite(painter, ship, pose))
        return;
    const QString look =
        QString::asprintf("hull %d %d %d %x %g", static_cast<int>(ship.size), ship.isCarrier(),
                          ship.hasStrikeMissiles(), pose.colour.rgba(), pose.facing);
    const QPointF reach(pose.radius, pose.radius);
    stamp(painter, QRectF(pose.centre - reach, pose.centre + reach), look,
          [&](QPainter& hull) { paintSilhouette(hull, ship, pose); });
}

void ShipArt::paintSilhouette(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    constexpr double smallestWithDetail = 7; // px

    const QTransform place = placement(pose);
    painter.setPen(QPen(pose.colour, 1));
    painter.setBrush(pose.colour.darker(pose.radius < smallestWithDetail ? 130 : 240));
    painter.drawPolygon(place.map(m_outlines[ship.size]));
    if (pose.radius < smallestWithDetail)
        return;

    // A flight deck, missile tubes or a keel.
    const auto stroke = [&](double x, double from, double to) {
        painter.drawLine(place.map(QLineF(x, from, x, to)));
    };
    if (ship.isCarrier()) {
        painter.setBrush(pose.colour);
        painter.drawPolygon(place.map(QPolygonF(QRectF(-0.09, -0.45, 0.18, 0.95))));
    } else if (ship.hasStrikeMissiles() && ship.size != HullSize::Frigate) {
        stroke(-0.13, -0.2, 0.45);
        stroke(0.13, -0.2, 0.45);
    } else {
        stroke(0, -0.45, 0.25);
    }
}

void ShipArt::paintClass(QPainter& painter, HullSize size, const HullPose& pose) const
{
    QPen pen(pose.colour, 1);
    pen.setDashPattern({2, 1.5});
    painter.setPen(pen);
    painter.setBrush(theme::faded(pose.colour, 0.12));
    painter.drawPolygon(placement(pose).map(m_outlines[size]));
}

double ShipArt::shareOfRoom(HullSize size)
{
    return EnumTable<HullSize, double>{0.62, 0.76, 0.88, 1}[size];
}

QIcon ShipArt::shipIcon(const ShipSpec& ship, QColor colour) const
{
    return paintedIcon([=, this](QPainter& painter, const QRectF& box) {
        paintShip(painter, ship, iconPose(box, ship.size, colour));
    });
}

QIcon ShipArt::classIcon(HullSize size, QColor colour) const
{
    return paintedIcon([=, this](QPainter& painter, const QRectF& box) {
        paintClass(painter, size, iconPose(box, size, colour));
    });
}

} // namespace echelon
