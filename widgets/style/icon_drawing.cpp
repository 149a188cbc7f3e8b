#include "widgets/style/icon_drawing.h"

#include <QLineF>
#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtMath>

#include <cmath>
#include <stdexcept>

namespace echelon {
namespace {

[[noreturn]] void refuseInIcon(QStringView what)
{
    throw std::invalid_argument("an icon cannot use " + what.toString().toStdString());
}

/// The commands and numbers of a path or a list, which need no spaces between them, as in "l.7-9".
class SvgWords {
public:
    explicit SvgWords(QStringView text)
    {
        static const QRegularExpression word(QStringLiteral(R"([-+]?(\d*\.\d+|\d+)|[^\s,])"));
        for (const QRegularExpressionMatch& match : word.globalMatch(text.toString()))
            m_words << match.captured();
    }

    bool atEnd() const { return m_words.isEmpty(); }
    bool atCommand() const { return m_words.constFirst().front().isLetter(); }
    QChar command() { return m_words.takeFirst().front(); }

    double number()
    {
        bool isNumber = false;
        const double value = atEnd() ? 0 : m_words.takeFirst().toDouble(&isNumber);
        if (!isNumber)
            refuseInIcon(u"a list that lacks a number");
        return value;
    }

    QPointF point() { return QPointF{number(), number()}; }

private:
    QStringList m_words;
};

void addSvgArc(QPainterPath& path, SvgWords& words, QPointF origin)
{
    const QPointF radii = words.point();
    if (radii.x() != radii.y())
        refuseInIcon(u"an arc that is not part of a circle");
    words.number(); // Turning a circle changes nothing.
    const bool isLarge = words.number() != 0;
    const bool isClockwise = words.number() != 0;
    const QLineF chord(path.currentPosition(), origin + words.point());

    const double half = chord.length() / 2;
    const double radius = std::max(radii.x(), half);
    const double depth = std::sqrt(radius * radius - half * half);
    const QLineF toLeft = chord.normalVector().unitVector();
    const QPointF centre =
        chord.center() + (toLeft.p2() - toLeft.p1()) * (isLarge == isClockwise ? depth : -depth);
    QLineF spoke(centre, chord.p1());
    const double sweep = spoke.angleTo({centre, chord.p2()}) - (isClockwise ? 360 : 0);

    // QPainterPath::arcTo() misses both ends slightly, and the stub that joins them dents a round cap.
    const int curves = qCeil(std::abs(sweep) / 90);
    const double reach = 4.0 / 3 * std::tan(qDegreesToRadians(sweep / curves) / 4);
    const auto handle = [&] { return QPointF(spoke.dy(), -spoke.dx()) * reach; };
    for (int curve = 0; curve < curves; ++curve) {
        const QPointF control = spoke.p2() + handle();
        spoke.setAngle(spoke.angle() + sweep / curves);
        path.cubicTo(control, spoke.p2() - handle(), spoke.p2());
    }
}

void addSvgSegment(QPainterPath& path, QChar command, SvgWords& words)
{
    const QPointF here = path.currentPosition();
    const QPointF origin = command.isLower() ? here : QPointF();
    const auto next = [&] { return origin + words.point(); };
    switch (command.toUpper().unicode()) {
    case u'M':
        return path.moveTo(next());
    case u'L':
        return path.lineTo(next());
    case u'H':
        return path.lineTo(origin.x() + words.number(), here.y());
    case u'V':
        return path.lineTo(here.x(), origin.y() + words.number());
    case u'Q': {
        const QPointF control = next();
        return path.quadTo(control, next());
    }
    case u'C': {
        const QPointF first = next();
        const QPointF second = next();
        return path.cubicTo(first, second, next());
    }
    case u'A':
        return addSvgArc(path, words, origin);
    case u'Z':
        return path.closeSubpath();
    default:
        refuseInIcon(QStringLiteral("the path command \"%1\"").arg(command));
    }
}

QPainterPath svgPath(QStringView data)
{
    QPainterPath path;
    QChar command = u'?';
    for (SvgWords words(data); !words.atEnd();) {
        // Numbers with no command repeat the last one, except that a move goes on as a line.
        if (words.atCommand())
            command = words.command();
        else if (command.toUpper() == u'M')
            command = command.isLower() ? u'l' : u'L';
        else if (command.toUpper() == u'Z')
            refuseInIcon(u"numbers after \"z\"");
        addSvgSegment(path, command, words);
    }
    return path;
}

QPainterPath svgOutline(QStringView element, const QXmlStreamAttributes& attributes)
{
    const auto number = [&](const char* name) { return attributes.value(QLatin1String(name)).toDouble(); };
    QPainterPath outline;
    if (element == u"path")
        outline = svgPath(attributes.value(QLatin1String("d")));
    else if (element == u"circle")
        outline.addEllipse({number("cx"), number("cy")}, number("r"), number("r"));
    else if (element == u"rect")
        outline.addRoundedRect(number("x"), number("y"), number("width"), number("height"), number("rx"),
                               number("rx"));
    else if (element != u"svg" && element != u"g")
        refuseInIcon(element);
    outline.setFillRule(Qt::WindingFill);
    return outline;
}

QColor svgColour(QStringView text)
{
    if (text == u"none")
        return Qt::transparent;
    if (text != u"currentColor" && !QColor::isValidColorName(text))
        refuseInIcon(text);
    return QColor::fromString(text);
}

void applySvgAttribute(IconDrawing::Style& style, QStringView name, QStringView value)
{
    static const QStringList geometry = QStringLiteral("viewBox d cx cy r x y width height rx").split(u' ');
    if (name == u"fill") {
        style.fill = svgColour(value);
    } else if (name == u"stroke") {
        style.stroke = svgColour(value);
    } else if (name == u"opacity") {
        style.opacity *= value.toDouble();
    } else if (name == u"stroke-width") {
        style.strokeWidth = value.toDouble();
    } else if (name == u"stroke-linecap" && value == u"round") {
        style.cap = Qt::RoundCap;
    } else if (name == u"stroke-linejoin" && value == u"round") {
        style.join = Qt::RoundJoin;
    } else if (name == u"stroke-dasharray") {
        style.dashes.clear();
        for (SvgWords words(value); !words.atEnd();)
            style.dashes << words.number();
    } else if (!geometry.contains(name)) {
        refuseInIcon(QStringLiteral("%1=\"%2\"").arg(name, value));
    }
}

} // namespace

IconDrawing::IconDrawing(const QByteArray& svg)
{
    std::vector<Style> inherited(1);
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            inherited.pop_back();
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        Style style = inherited.back();
        for (const QXmlStreamAttribute& attribute : attributes)
            applySvgAttribute(style, attribute.name(), attribute.value());
        inherited.push_back(style);

        if (xml.name() == u"svg") {
            SvgWords words(attributes.value(QLatin1String("viewBox")));
            m_viewBox = QRectF{words.number(), words.number(), words.number(), words.number()};
        }
        if (const QPainterPath outline = svgOutline(xml.name(), attributes); !outline.isEmpty())
            m_shapes.push_back({outline, style});
    }
    if (xml.hasError())
        refuseInIcon(QStringLiteral("broken XML: ") + xml.errorString());
}

void IconDrawing::paint(QPainter& painter, const QRectF& box, const QColor& currentColour) const
{
    const auto resolved = [&](const QColor& colour) { return colour.isValid() ? colour : currentColour; };
    const double opacity = painter.opacity();
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width() / m_viewBox.width(), box.height() / m_viewBox.height());
    painter.translate(-m_viewBox.topLeft());
    for (const auto& [outline, style] : m_shapes) {
        QPen pen(resolved(style.stroke), style.strokeWidth, Qt::SolidLine, style.cap, style.join);
        // Qt measures dashes in pen widths.
        QList<double> dashes = style.dashes;
        for (double& dash : dashes)
            dash /= style.strokeWidth;
        pen.setDashPattern(dashes);
        painter.setOpacity(opacity * style.opacity);
        painter.fillPath(outline, resolved(style.fill));
        painter.strokePath(outline, pen);
    }
    painter.restore();
}

} // namespace echelon
