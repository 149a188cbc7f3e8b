#include "widgets/preview/label_writer.h"

#include "widgets/preview/frame.h"
#include "widgets/style/theme.h"

#include <QCache>
#include <QPainter>
#include <QThreadStorage>

#include <cmath>

namespace echelon {
namespace {

constexpr double labelGap = 3; // px

} // namespace

LabelWriter::LabelWriter(QPainter& painter, const QRectF& view, std::vector<QRectF>& occupied)
    : m_painter(painter)
    , m_density(std::max(0.1, painter.deviceTransform().m11()))
    , m_lineHeight(QFontMetrics(theme::smallFont()).height())
    , m_view(view)
    , m_occupied(occupied)
{
    m_style = theme::smallFont().key() + QString::number(m_density);
}

LabelWriter::LabelWriter(QPainter& painter, const Frame& frame)
    : LabelWriter(painter, {QPointF(), frame.camera.size}, frame.occupied)
{
    if (!m_occupied.empty())
        return;
    const QFontMetrics caption(QFont{});
    // First the caption's line, and the scale bar's corner.
    m_occupied = {{0, 0, m_view.width(), caption.height() + 9.0}, {0, m_view.height() - 34, 130, 34}};
    for (const ShipIndex ship : frame.shipsInView())
        m_occupied.push_back(frame.boxOf(ship));
}

QImage LabelWriter::imageOf(const Word& word) const
{
    constexpr int mostKept = 2000;
    constexpr int widest = 140; // px

    // Recordings are also drawn off the main thread.
    static QThreadStorage<QCache<std::pair<QString, std::pair<QString, QRgb>>, QImage>> caches;
    auto& kept = caches.localData();
    kept.setMaxCost(mostKept);
    const std::pair key(m_style, std::pair(word.text, word.colour.rgba()));
    if (const QImage* image = kept.object(key))
        return *image;

    const QFontMetrics metrics(theme::smallFont());
    const QString text = metrics.elidedText(word.text, Qt::ElideRight, widest);
    const QSizeF size = QSizeF(metrics.horizontalAdvance(text) + 3, m_lineHeight) * m_density;
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_density);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(theme::smallFont());
    // A dark edge keeps it legible over hulls and fire.
    painter.setPen(theme::faded(theme::space, 0.7));
    for (const QPoint shift : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
        painter.drawText(QPoint(1, metrics.ascent()) + shift, text);
    painter.setPen(word.colour);
    painter.drawText(1, metrics.ascent(), text);
    painter.end();
    kept.insert(key, new QImage(image));
    return image;
}

double LabelWriter::widthOf(std::initializer_list<Word> words) const
{
    double width = 0;
    for (const Word& word : words) {
        if (!word.text.isEmpty())
            width += imageOf(word).deviceIndependentSize().width();
    }
    return width;
}

std::optional<QRectF> LabelWriter::writeAbove(const QRectF& thing, std::initializer_list<Word> words)
{
    return writeAt({thing.center().x(), thing.top()}, {0, -0.5}, words);
}

std::optional<QRectF> LabelWriter::writeBelow(const QRectF& thing, std::initializer_list<Word> words)
{
    return writeAt({thing.center().x(), thing.bottom()}, {0, 0.5}, words);
}

std::optional<QRectF> LabelWriter::writeNear(const QRectF& thing, std::initializer_list<Word> words)
{
    const double aside = labelGap + 1;
    std::optional<QRectF> box = writeBelow(thing, words);
    if (!box)
        box = writeAt({thing.right() + aside, thing.center().y()}, {0.5, 0}, words);
    if (!box)
        box = writeAt({thing.left() - aside, thing.center().y()}, {-0.5, 0}, words);
    return box ? box : writeAbove(thing, words);
}

std::optional<QRectF> LabelWriter::writeAt(QPointF anchor, QPointF sizes, std::initializer_list<Word> words)
{
    QRectF box(0, 0, widthOf(words), m_lineHeight);
    box.moveCenter(anchor + QPointF(sizes.x() * box.width(), sizes.y() * box.height()));
    const QRectF ink = box.adjusted(-labelGap, 1, labelGap, -1);
    // A label does not stand in its own way when a frame is painted again.
    const auto isInWay = [&](const QRectF& other) { return other.intersects(ink) && other != box; };
    if (!m_view.contains(box) || std::ranges::any_of(m_occupied, isInWay))
        return std::nullopt;
    m_occupied.push_back(box);

    // On whole pixels, to stay crisp.
    QPointF corner = QPointF((box.topLeft() * m_density).toPoint()) / m_density;
    for (const Word& word : words) {
        if (word.text.isEmpty())
            continue;
        const QImage image = imageOf(word);
        m_painter.drawImage(corner, image);
        corner.rx() += image.deviceIndependentSize().width();
    }
    return box;
}

} // namespace echelon
