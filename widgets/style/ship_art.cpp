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

/// A faulty file may give none.
double circleOf(const ShipSpec& ship)
{
    return std::max(1.0, ship.figures.collisionRadius);
}

/// In su, with the bow up. Empty for too few corners.
QPolygonF outlineOf(const ShipSpec& ship)
{
    QPolygonF outline;
    if (ship.outline.size() >= 3) {
        for (const Vec2 corner : ship.outline)
            outline << QPointF(-corner.y, -corner.x);
    }
    return outline;
}

/// The pose at which `bounds`, in su, fills the room of a parked ship.
HullPose filling(const QRectF& bounds, const ShipSpec& ship, const HullPose& room)
{
    const double scale = 2 * room.radius / std::max({1.0, bounds.width(), bounds.height()});
    return {room.centre - bounds.center() * scale, circleOf(ship) * scale, room.colour};
}

HullPose iconPose(const QRectF& box, HullSize size, QColor colour)
{
    return {box.center(), (box.height() / 2 - 0.5) * ShipArt::shareOfRoom(size), colour};
}

} // namespace

ShipArt::ShipArt()
    : m_silhouettes{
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

ShipArt::ShipArt(SpriteSource source)
    : ShipArt()
{
    useSprites(std::move(source));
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

PlacedSprite ShipArt::spriteOf(const QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    constexpr double smallestSprite = 4; // px. Below it an outline reads better.

    const HullSprite* file = m_spriteOf && pose.radius >= smallestSprite ? m_spriteOf(ship.hull) : nullptr;
    if (!file)
        return {};
    return painter.device()->devType() == QInternal::Widget ? m_sprites->readLater(*file)
                                                            : m_sprites->read(*file);
}

void ShipArt::paintSprite(QPainter& painter, const PlacedSprite& source, const ShipSpec& ship,
                          const HullPose& pose) const
{
    constexpr double largestSmoothed = 100; // px
    constexpr double vectorDetail = 3;      // A drawing may be viewed larger than it was made.

    const double detail = std::sqrt(std::abs(painter.deviceTransform().determinant())) *
                          (painter.paintEngine()->type() == QPaintEngine::SVG ? vectorDetail : 1);
    const double radius = circleOf(ship);
    const PlacedSprite sprite = m_sprites->edged(source, pose.radius * detail / radius, pose.colour);

    painter.save();
    // Smoothing a large hull as it turns takes most of a frame, and shows least.
    const bool isTurningOnScreen = painter.device()->devType() == QInternal::Widget && pose.facing != 90;
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          !isTurningOnScreen || pose.radius * detail < largestSmoothed);
    painter.setRenderHint(QPainter::Antialiasing, false); // The image's border is clear anyway.
    painter.setOpacity(painter.opacity() * pose.colour.alphaF());
    painter.setTransform(placement(pose).scale(1 / radius, 1 / radius), true);
    painter.drawImage(sprite.place, sprite.image);
    painter.restore();
}

void ShipArt::paintShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    if (const PlacedSprite sprite = spriteOf(painter, ship, pose); !sprite.image.isNull())
        paintSprite(painter, sprite, ship, pose);
    else
        paintOutline(painter, ship, pose);
}

void ShipArt::paintParkedShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    if (const PlacedSprite sprite = spriteOf(painter, ship, pose); !sprite.image.isNull())
        return paintSprite(painter, sprite, ship, filling(sprite.place, ship, pose));

    const QPolygonF outline = outlineOf(ship);
    const QString look = QString::asprintf("hull %d %d %d %x ", static_cast<int>(ship.size), ship.isCarrier(),
                                           ship.hasStrikeMissiles(), pose.colour.rgba()) +
                         QString::number(qHashBits(outline.data(), outline.size() * sizeof(QPointF)));
    const QPointF reach(pose.radius, pose.radius);
    stamp(painter, QRectF(pose.centre - reach, pose.centre + reach), look, [&](QPainter& hull) {
        paintOutline(hull, ship, outline.isEmpty() ? pose : filling(outline.boundingRect(), ship, pose));
    });
}

void ShipArt::paintOutline(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const
{
    constexpr double smallestWithDetail = 7; // px

    QTransform place = placement(pose);
    painter.setPen(QPen(pose.colour, 1));
    painter.setBrush(pose.colour.darker(pose.radius < smallestWithDetail ? 130 : 240));
    if (const QPolygonF outline = outlineOf(ship); !outline.isEmpty()) {
        painter.drawPolygon(place.scale(1 / circleOf(ship), 1 / circleOf(ship)).map(outline));
        return;
    }
    painter.drawPolygon(place.map(m_silhouettes[ship.size]));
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
    painter.drawPolygon(placement(pose).map(m_silhouettes[size]));
}

double ShipArt::shareOfRoom(HullSize size)
{
    return EnumTable<HullSize, double>{0.62, 0.76, 0.88, 1}[size];
}

QIcon ShipArt::shipIcon(const ShipSpec& ship, QColor colour) const
{
    return paintedIcon([=, this](QPainter& painter, const QRectF& box) {
        paintParkedShip(painter, ship, iconPose(box, ship.size, colour));
    });
}

QIcon ShipArt::classIcon(HullSize size, QColor colour) const
{
    return paintedIcon([=, this](QPainter& painter, const QRectF& box) {
        paintClass(painter, size, iconPose(box, size, colour));
    });
}

} // namespace echelon
