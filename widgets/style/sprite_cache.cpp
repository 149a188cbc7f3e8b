#include "widgets/style/sprite_cache.h"

#include "core/game/catalog.h"
#include "widgets/style/theme.h"

#include <QImageReader>
#include <QPainter>

#include <cmath>

namespace echelon {
namespace {

constexpr qsizetype spriteCacheBytes = qsizetype{48} * 1024 * 1024;
constexpr int widestSprite = 2048;      // px
constexpr int finestSpriteRadius = 256; // px

/// From `centre` to the farthest pixel that shows. Many images are mostly margin.
double reachOfPixels(const QImage& image, QPointF centre)
{
    constexpr int faintest = 32;

    double squared = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - centre;
            const double distance = QPointF::dotProduct(offset, offset);
            if (distance > squared && qAlpha(image.pixel(x, y)) >= faintest)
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
    : m_sprites(spriteCacheBytes)
{
}

template <class Make>
FittedSprite SpriteCache::kept(const Key& key, Make make)
{
    if (const FittedSprite* found = m_sprites.object(key))
        return *found;
    FittedSprite made = make();
    m_sprites.insert(key, new FittedSprite(made), 1 + made.image.sizeInBytes());
    return made;
}

FittedSprite SpriteCache::fitted(const HullSprite& sprite, double radius, QColor colour)
{
    const QMutexLocker lock(&m_mutex);
    const Key key{sprite.path, sprite.centre.toPoint(), steppedRadius(radius), colour.rgb()};
    return kept(key, [&] {
        const FittedSprite source = kept({key.path, key.centre}, [&] { return readSprite(sprite); });
        return source.image.isNull() ? source : edgedSprite(source, key.radius, key.colour);
    });
}

} // namespace echelon
