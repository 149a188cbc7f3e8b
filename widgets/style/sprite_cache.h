#pragma once

#include "core/io/hull_sprite.h"
#include "widgets/jobs/job.h"

#include <QCache>
#include <QColor>
#include <QImage>

namespace echelon {

struct PlacedSprite {
    QImage image; ///< Without the file's clear margin. Null if the file cannot be read.
    QRectF place; ///< In su from the ship's position, with the bow up.
};

/// Reads sprites when they are first drawn, and keeps them scaled and coloured, so that a frame only
/// turns small images.
class SpriteCache : public QObject {
    Q_OBJECT

public:
    SpriteCache();

    /// As in the file.
    PlacedSprite read(const HullSprite& sprite);
    /// The same, but the file is read in the background, and until then the image is null.
    PlacedSprite readLater(const HullSprite& sprite);
    /// A sprite that was read, edged in `colour`, and fine enough for `scale` device pixels to the su.
    PlacedSprite edged(const PlacedSprite& source, double scale, QColor colour);

Q_SIGNALS:
    /// One that readLater() lacked is there now.
    void spriteRead();

private:
    struct Look {
        qint64 source = 0;
        int length = 0; ///< px
        QRgb colour = 0;

        bool operator==(const Look&) const = default;

        friend std::size_t qHash(const Look& look, std::size_t seed)
        {
            return qHashMulti(seed, look.source, look.length, look.colour);
        }
    };

    void readNext();

    QCache<QString, PlacedSprite> m_sources; ///< Apart, so that reading never pushes out what is on screen.
    QCache<Look, PlacedSprite> m_edged;
    QList<HullSprite> m_awaited;
    Job m_job{Job::Priority::Urgent};
};

} // namespace echelon
