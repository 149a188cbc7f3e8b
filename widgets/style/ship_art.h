#pragma once

#include "core/io/hull_sprite.h"
#include "core/model/ship_spec.h"

#include <QColor>
#include <QIcon>
#include <QPolygonF>
#include <QTimer>

#include <memory>

namespace echelon {

class SpriteCache;
struct PlacedSprite;

/// Where and how a hull is drawn, in the painter's units.
struct HullPose {
    QPointF centre;
    double radius = 0; ///< Of its collision circle, or of the room that a parked ship fills.
    QColor colour;
    double facing = 90; ///< As in the world: 90° is up.
};

/// Draws ships, alike in every panel.
class ShipArt : public QObject {
    Q_OBJECT

public:
    ShipArt();
    /// For another thread, which must have art of its own.
    explicit ShipArt(SpriteSource source);
    ~ShipArt() override;

    /// From now on, hulls that have a sprite in `source` are drawn with it.
    void useSprites(SpriteSource source);
    const SpriteSource& spriteSource() const { return m_spriteOf; }

    /// To scale, about the ship's true centre: its sprite edged in the pose's colour, or else its outline, or
    /// else the silhouette of its size.
    void paintShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const;
    /// The same, but bow up and as large as fits, for cells and lists.
    void paintParkedShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const;
    /// An empty outline, for a slot that any ship of the size may fill.
    void paintClass(QPainter& painter, HullSize size, const HullPose& pose) const;

    /// Where hulls are not to scale, the share of the room that one of this size takes.
    static double shareOfRoom(HullSize size);

    /// These must not outlive the art.
    QIcon shipIcon(const ShipSpec& ship, QColor colour) const;
    QIcon classIcon(HullSize size, QColor colour) const;

Q_SIGNALS:
    /// Widgets should paint again: they get a silhouette for as long as a sprite is being read.
    void spritesChanged();

private:
    void paintOutline(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const;
    /// Null if there is none, or if a widget must not wait for it.
    PlacedSprite spriteOf(const QPainter& painter, const ShipSpec& ship, const HullPose& pose) const;
    void paintSprite(QPainter& painter, const PlacedSprite& source, const ShipSpec& ship,
                     const HullPose& pose) const;

    EnumTable<HullSize, QPolygonF> m_silhouettes;
    SpriteSource m_spriteOf;
    std::unique_ptr<SpriteCache> m_sprites;
    QTimer m_batch;
};

} // namespace echelon
