#include "widgets/preview/label_writer.h"

#include "widgets/preview/frame.h"
#include "widgets/style/theme.h"

#include <QCache>
#include <QPainter>

#include <cmath>

namespace echelon {
namespace {

constexpr double labelGap = 3; // px

} // namespace

LabelWriter::LabelWriter(QPainter& painter, const Frame& frame)
    : m_painter(painter)
    , m_density(std::max(0.1, painter.deviceTransform().m11()))
    , m_lineHeight(QFontMetrics(theme::smallFont()).height())
    , m_taken(frame.lettered)
{
    m_style = theme::smallFont().key() + QString::number(m_density);
}

QImage LabelWriter::imageOf(const Word& word) const
{
    constexpr int mostKept = 2000;
    constexpr int widest = 110; // px

    // Recordings are also drawn off the main thread.
    thread_local QCache<std::pair<QString, std::pair<QString, QRgb>>, QImage> kept(mostKept);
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

void LabelWriter::keepClear(QPointF centre, double radius)
{
    m_keptClear.emplace_back(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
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

bool LabelWriter::write(QPointF top, std::initializer_list<Word> words)
{
    const double width = widthOf(words);
    return writeIn(QRectF(top.x() - width / 2, top.y(), width, m_lineHeight), words);
}

std::optional<QRectF> LabelWriter::writeNear(QPointF centre, double radius, std::initializer_list<Word> words)
{
    const QSizeF size(widthOf(words), m_lineHeight);
    const double aside = radius + labelGap;
    for (const QPointF corner : {QPointF(-size.width() / 2, radius), QPointF(aside, -size.height() / 2),
                                 QPointF(-aside - size.width(), -size.height() / 2)}) {
        if (const QRectF box(centre + corner, size); writeIn(box, words))
            return box;
    }
    return std::nullopt;
}

bool LabelWriter::writeIn(const QRectF& box, std::initializer_list<Word> words)
{
    const QRectF ink = box.adjusted(-labelGap, 2, labelGap, -2);
    // A label does not stand in its own way when a frame is painted again.
    const auto isInWay = [&](const QRectF& other) { return other.intersects(ink) && other != box; };
    if (std::ranges::any_of(m_taken, isInWay) || std::ranges::any_of(m_keptClear, isInWay))
        return false;
    m_taken.push_back(box);

    // On whole pixels, to stay crisp.
    QPointF corner = QPointF((box.topLeft() * m_density).toPoint()) / m_density;
    for (const Word& word : words) {
        if (word.text.isEmpty())
            continue;
        const QImage image = imageOf(word);
        m_painter.drawImage(corner, image);
        corner.rx() += image.deviceIndependentSize().width();
    }
    return true;
}

} // namespace echelon
