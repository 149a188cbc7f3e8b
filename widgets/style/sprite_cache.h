#pragma once

#include <QCache>
#include <QColor>
#include <QImage>
#include <QMutex>
#include <QSet>
#include <QThreadPool>

namespace echelon {

struct HullSprite;

struct FittedSprite {
    QImage image; ///< Null if the file cannot be read.
    QRectF place; ///< Where the image lies when the hull just fills the unit circle, bow up.
};

/// Reads sprites when they are first drawn, and keeps them scaled and coloured, so that a frame only
/// turns small images. Any thread may use it.
class SpriteCache : public QObject {
    Q_OBJECT

public:
    SpriteCache();
    ~SpriteCache() override;

    /// Edged in `colour`, and fine enough for a hull whose radius is `radius` device pixels.
    FittedSprite fitted(const HullSprite& sprite, double radius, QColor colour);
    /// The same, but a file is read on another thread, and until then the image is null.
    FittedSprite fittedIfRead(const HullSprite& sprite, double radius, QColor colour);

Q_SIGNALS:
    /// One that fittedIfRead() lacked is there now.
    void spriteRead();

private:
    struct Key {
        QString path;
        QPoint centre;
        int radius = 0; ///< 0: as read from the file.
        QRgb colour = 0;

        bool operator==(const Key&) const = default;

        Key ofSource() const { return {path, centre}; }

        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.path, key.radius, key.colour);
        }
    };

    static Key keyOf(const HullSprite& sprite, double radius, QColor colour);
    template <class Make>
    FittedSprite kept(QCache<Key, FittedSprite>& cache, const Key& key, Make make);

    QMutex m_mutex;
    QCache<Key, FittedSprite> m_sources; ///< Apart, so that reading never pushes out what is on screen.
    QCache<Key, FittedSprite> m_fitted;
    QSet<Key> m_awaited;
    int m_requestCount = 0;
    QThreadPool m_reader;
};

} // namespace echelon
