#include "widgets/style/sprite_cache.h"

#include "core/io/hull_sprite.h"
#include "widgets/style/theme.h"

#include <QImageReader>
#include <QPainter>

#include <cmath>

namespace echelon {
namespace {

constexpr qsizetype bytesPerCache = qsizetype{32} * 1024 * 1024;
constexpr int widestSprite = 2048;      // px
constexpr int finestSpriteRadius = 256; // px

/// From `centre` to the farthest pixel that shows. Many images are mostly margin.
double reachOfPixels(const QImage& image, QPointF centre)
{
    constexpr int faintest = 32;

    double squared = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - centre;
            const double distance = QPointF::dotProduct(offset, offset);
            if (distance > squared && qAlpha(line[x]) >= faintest)
                squared = distance;
        }
    }
    return std::sqrt(squared);
}

FittedSprite readSprite(const HullSprite& sprite)
{
    QImageReader reader(sprite.path);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > widestSprite)
        return {};
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QRectF whole(image.rect());
    // A hull file may give no centre, or one that suits another image.
    const bool hasCentre = !sprite.centre.isNull() && whole.contains(sprite.centre);
    const QPointF centre = hasCentre ? sprite.centre : whole.center();
    const double reach = reachOfPixels(image, centre);
    if (reach * widestSprite / finestSpriteRadius < std::max(1.0, std::max(whole.width(), whole.height())))
        return {}; // Next to nothing shows, and scaling that up would take a huge image.
    return {image, QRectF(-centre / reach, whole.size() / reach)};
}

QImage washed(QImage image, QColor colour)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(image.rect(), colour);
    painter.end();
    return image;
}

FittedSprite edgedSprite(const FittedSprite& source, int radius, QColor colour)
{
    // A small hull has too little edge to carry its colour.
    const double wash = std::clamp(2.5 / radius, 0.04, 0.45);
    const int edge = 1 + radius / 64; // px

    const QSize size = (source.place.size() * radius).toSize().expandedTo({1, 1});
    const QImage hull = source.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage shape = washed(hull, colour);

    // One more pixel of margin lets the edge be smoothed as the image turns.
    const int margin = edge + 1;
    QImage image(size + QSize(2 * margin, 2 * margin), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        painter.drawImage(QPoint(margin, margin) + step * edge, shape);
    painter.drawImage(margin, margin, washed(hull, theme::faded(colour, wash)));
    painter.end();

    const double grown = static_cast<double>(margin) / radius;
    return {image, source.place.adjusted(-grown, -grown, grown, grown)};
}

/// Rounded up to a quarter of an octave, so that zooming makes few images.
int steppedRadius(double radius)
{
    const double octaves = std::log2(std::clamp<double>(radius, 1, finestSpriteRadius));
    return qRound(std::exp2(std::ceil(octaves * 4) / 4));
}

} // namespace

SpriteCache::SpriteCache()
    : m_sources(bytesPerCache)
    , m_fitted(bytesPerCache)
{
    m_reader.setMaxThreadCount(1);
}

SpriteCache::~SpriteCache()
{
    m_reader.clear();
    m_reader.waitForDone();
}

SpriteCache::Key SpriteCache::keyOf(const HullSprite& sprite, double radius, QColor colour)
{
    return {sprite.path, sprite.centre.toPoint(), steppedRadius(radius), colour.rgb()};
}

template <class Make>
FittedSprite SpriteCache::kept(QCache<Key, FittedSprite>& cache, const Key& key, Make make)
{
    QMutexLocker lock(&m_mutex);
    if (const FittedSprite* found = cache.object(key))
        return *found;
    lock.unlock(); // A frame must not wait for another thread's file.
    FittedSprite made = make();
    lock.relock();
    cache.insert(key, new FittedSprite(made), 1 + made.image.sizeInBytes());
    return made;
}

FittedSprite SpriteCache::fitted(const HullSprite& sprite, double radius, QColor colour)
{
    const Key key = keyOf(sprite, radius, colour);
    return kept(m_fitted, key, [&] {
        const FittedSprite source = kept(m_sources, key.ofSource(), [&] { return readSprite(sprite); });
        return source.image.isNull() ? source : edgedSprite(source, key.radius, key.colour);
    });
}

FittedSprite SpriteCache::fittedIfRead(const HullSprite& sprite, double radius, QColor colour)
{
    const Key key = keyOf(sprite, radius, colour);
    QMutexLocker lock(&m_mutex);
    if (m_fitted.contains(key) || m_sources.contains(key.ofSource())) {
        lock.unlock();
        return fitted(sprite, radius, colour);
    }
    if (m_awaited.contains(key))
        return {};
    m_awaited.insert(key);
    const auto read = [=, this] {
        fitted(sprite, radius, colour);
        const QMutexLocker readerLock(&m_mutex);
        m_awaited.remove(key);
        Q_EMIT spriteRead();
    };
    // The latest goes first, since in a list that is being scrolled the others have left the view.
    m_reader.start(read, ++m_requestCount);
    return {};
}

} // namespace echelon
