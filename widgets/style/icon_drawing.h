#pragma once

#include <QPainterPath>
#include <QPen>

#include <vector>

namespace echelon {

/// The shapes in an icon's SVG file, read without Qt Svg, which the Windows build lacks.
///
/// Elements: svg with a viewBox, g, path, rect and circle. Paint: fill, stroke, opacity, stroke-width,
/// stroke-linecap, stroke-linejoin and stroke-dasharray.
class IconDrawing {
public:
    /// Throws std::invalid_argument, naming whatever else the file uses.
    explicit IconDrawing(const QByteArray& svg);

    /// `currentColour` stands for the file's currentColor.
    void paint(QPainter& painter, const QRectF& box, const QColor& currentColour) const;

    /// An invalid colour stands for currentColor.
    struct Style {
        QColor fill = Qt::black;
        QColor stroke = Qt::transparent;
        double opacity = 1;
        double strokeWidth = 1;
        Qt::PenCapStyle cap = Qt::FlatCap;
        Qt::PenJoinStyle join = Qt::SvgMiterJoin;
        QList<double> dashes;
    };

private:
    struct Shape {
        QPainterPath outline;
        Style style;
    };

    QRectF m_viewBox;
    std::vector<Shape> m_shapes;
};

} // namespace echelon
