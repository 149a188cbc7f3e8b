#include "widgets/style/sprite_cache.h"

#include "widgets/style/theme.h"

#include <QImageReader>
#include <QPainter>

#include <cmath>

namespace echelon {
namespace {

constexpr qsizetype bytesPerCache = qsizetype{32} * 1024 * 1024;
constexpr int widestSprite = 2048; // px
constexpr int finestSprite = 640;  // px

/// Skins of one hull may share an image and differ in its centre.
QString spriteKey(const HullSprite& sprite)
{
    return sprite.path + QString::asprintf(" %g %g", sprite.centre.x(), sprite.centre.y());
}

template <class Key>
PlacedSprite keep(QCache<Key, PlacedSprite>& cache, const Key& key, PlacedSprite sprite)
{
    cache.insert(key, new PlacedSprite(sprite), 1 + sprite.image.sizeInBytes());
    return sprite;
}

QRect boundsOfPixels(const QImage& image)
{
    constexpr int faintest = 32;

    QPoint least(image.width(), image.height());
    QPoint most(-1, -1);
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(line[x]) >= faintest) {
                least = {std::min(least.x(), x), std::min(least.y(), y)};
                most = {std::max(most.x(), x), y};
            }
        }
    }
    return {least, most};
}

PlacedSprite readSprite(const HullSprite& sprite)
{
    QImageReader reader(sprite.path);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > widestSprite)
        return {};
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QRect shown = boundsOfPixels(image);
    if (shown.isEmpty())
        return {};
    // A hull file may give no centre, or one that suits another image.
    const QRectF whole(image.rect());
    const bool hasCentre = !sprite.centre.isNull() && whole.contains(sprite.centre);
    const QRectF hull = QRectF(shown).translated(hasCentre ? -sprite.centre : -whole.center());
    return {image.copy(shown), hull};
}

QImage washed(QImage image, QColor colour)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(image.rect(), colour);
    painter.end();
    return image;
}

PlacedSprite edgedSprite(const PlacedSprite& source, int length, QColor colour)
{
    // A small hull has too little edge to carry its colour.
    const double wash = std::clamp(5.0 / length, 0.04, 0.45);
    const int edge = 1 + length / 256; // px

    const QSize size = source.image.size().scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1});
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

    const double x = margin * source.place.width() / size.width();
    const double y = margin * source.place.height() / size.height();
    return {image, source.place.adjusted(-x, -y, x, y)};
}

/// Rounded up to a quarter of an octave, so that zooming makes few images.
int steppedLength(double length)
{
    const double octaves = std::log2(std::clamp<double>(length, 1, finestSprite));
    return qRound(std::exp2(std::ceil(octaves * 4) / 4));
}

} // namespace

SpriteCache::SpriteCache()
    : m_sources(bytesPerCache)
    , m_edged(bytesPerCache)
{
}

PlacedSprite SpriteCache::read(const HullSprite& sprite)
{
    const QString key = spriteKey(sprite);
    const PlacedSprite* found = m_sources.object(key);
    return found ? *found : keep(m_sources, key, readSprite(sprite));
}

PlacedSprite SpriteCache::readLater(const HullSprite& sprite)
{
    if (const PlacedSprite* found = m_sources.object(spriteKey(sprite)))
        return *found;
    m_awaited.removeIf(
        [&](const HullSprite& other) { return other.path == sprite.path && other.centre == sprite.centre; });
    m_awaited << sprite;
    readNext();
    return {};
}

void SpriteCache::readNext()
{
    m_awaited.removeIf([this](const HullSprite& sprite) { return m_sources.contains(spriteKey(sprite)); });
    if (m_awaited.isEmpty() || m_job.isRunning())
        return;
    // The latest goes first, since in a list that is being scrolled the others have left the view.
    const HullSprite sprite = m_awaited.takeLast();
    m_job.start([sprite](const Task&) { return readSprite(sprite); },
                [this, sprite](PlacedSprite source) {
                    keep(m_sources, spriteKey(sprite), std::move(source));
                    Q_EMIT spriteRead();
                    readNext();
                });
}

PlacedSprite SpriteCache::edged(const PlacedSprite& source, double scale, QColor colour)
{
    const int length = steppedLength(scale * std::max(source.place.width(), source.place.height()));
    const Look look{source.image.cacheKey(), length, colour.rgb()};
    const PlacedSprite* found = m_edged.object(look);
    return found ? *found : keep(m_edged, look, edgedSprite(source, length, colour.rgb()));
}

} // namespace echelon
