#pragma once

#include <QCache>
#include <QColor>
#include <QImage>
#include <QMutex>

namespace echelon {

struct HullSprite;

struct FittedSprite {
    QImage image; ///< Null if the file cannot be read.
    QRectF place; ///< Where the image lies when the hull just fills the unit circle, bow up.
};

/// Reads sprites when they are first drawn, and keeps them scaled and coloured, so that a frame only
/// turns small images. Any thread may use it.
class SpriteCache {
public:
    SpriteCache();

    /// Edged in `colour`, and fine enough for a hull whose radius is `radius` device pixels.
    FittedSprite fitted(const HullSprite& sprite, double radius, QColor colour);

private:
    struct Key {
        QString path;
        QPoint centre;
        int radius = 0; ///< 0: as read from the file.
        QRgb colour = 0;

        bool operator==(const Key&) const = default;

        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.path, key.radius, key.colour);
        }
    };

    template <class Make>
    FittedSprite kept(const Key& key, Make make);

    QMutex m_mutex;
    QCache<Key, FittedSprite> m_sprites;
};

} // namespace echelon
