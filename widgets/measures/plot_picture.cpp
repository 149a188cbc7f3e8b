#include "widgets/measures/plot_picture.h"

#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

bool hasStates(const ShipSeries& ship)
{
    return std::ranges::any_of(ship.samples,
                               [](const ShipSample& sample) { return sample.state.has_value(); });
}

/// Each state has its own part of the lane, as well as its own colour.
void paintEscortState(QPainter& painter, const QRectF& lane, EscortState state)
{
    struct Look {
        QRgb colour = 0;
        double top = 0;
        double height = 0;
    };
    static constexpr EnumTable<EscortState, Look> looks{
        {0x55657e, 0.4, 0.2}, {0x55b4ff, 0, 0.5}, {0xffa04d, 0, 1}, {0xbd98ff, 0.5, 0.5}};
    const Look& look = looks[state];
    painter.fillRect(QRectF(lane.left(), lane.top() + look.top * lane.height(), lane.width(),
                            std::max(1.0, look.height * lane.height())),
                     QColor(look.colour));
}

} // namespace

/// Logarithmic, since a switch takes a ship dozens of leashes from its station.
class PlotPicture::Axis {
public:
    Axis(const QRectF& box, const RunSeries& run)
        : m_box(box)
    {
        for (const ShipSeries& ship : run.ships) {
            for (const ShipSample& sample : ship.samples)
                m_mostLeashes = std::max(m_mostLeashes, sample.station ? sample.station->leashes() : 0);
        }
    }

    double yOf(double leashes) const
    {
        constexpr double stretch = 3;
        return m_box.bottom() -
               m_box.height() * std::log1p(stretch * leashes) / std::log1p(stretch * m_mostLeashes);
    }

private:
    QRectF m_box;
    double m_mostLeashes = 3;
};

QImage PlotPicture::draw() const
{
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.fillRect(area, theme::space);

    std::vector<const ShipSeries*> escorts;
    for (const ShipSeries& ship : series->ships) {
        if (hasStates(ship))
            escorts.push_back(&ship);
    }
    const double textHeight = painter.fontMetrics().ascent();
    const auto lanes = static_cast<double>(escorts.size());
    const double lanesHeight = std::min(area.height() * 0.4, lanes * textHeight);
    paintDistances(painter, area.adjusted(0, 1, 0, -lanesHeight - 2));
    if (escorts.empty())
        return image;

    QRectF lane(area.left(), area.bottom() - lanesHeight, area.width(), lanesHeight / lanes);
    const bool namesFit = lane.height() >= textHeight;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const ShipSeries* escort : escorts) {
        if (escort->ship == chosen)
            painter.fillRect(lane, theme::rule);
        paintLane(painter, lane.adjusted(0, 0, 0, -1), *escort);
        painter.setPen(escort->ship == chosen ? theme::ink : theme::faint);
        if (namesFit)
            paintLabel(painter, lane.center().y(), Names::ship(*design, escort->ship));
        lane.translate(0, lane.height());
    }
    painter.setPen(theme::faint);
    if (!namesFit)
        paintLabel(painter, area.bottom() - lanesHeight / 2, tr("Escort states"));
    paintLegend(painter);
    return image;
}

double PlotPicture::xOf(std::size_t sample) const
{
    return area.left() + area.width() * std::min(1.0, series->secondsOf(sample) / seconds);
}

void PlotPicture::paintDistances(QPainter& painter, const QRectF& box) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Axis axis(box, *series);
    const ShipSeries* highlighted = nullptr;
    painter.setPen(QPen(theme::faded(theme::accent, 0.55), 0));
    for (const ShipSeries& ship : series->ships) {
        if (ship.ship == chosen)
            highlighted = &ship;
        else
            paintCurve(painter, axis, ship);
    }

    const double leash = std::round(axis.yOf(1)) + 0.5;
    painter.setPen(QPen(theme::command, 0, Qt::DashLine));
    painter.drawLine(QPointF(box.left(), leash), QPointF(box.right(), leash));
    const double titleY = box.top() + painter.fontMetrics().ascent() / 2.0;
    paintLabel(painter, std::max(leash, titleY + painter.fontMetrics().ascent()), tr("Slack"));

    painter.setPen(highlighted ? QPen(theme::ink, 1.5) : QPen(theme::faint));
    paintLabel(painter, titleY,
               highlighted ? tr("%1 off station").arg(Names::ship(*design, chosen))
                           : tr("Distance off station"));
    if (highlighted)
        paintCurve(painter, axis, *highlighted);
}

void PlotPicture::paintCurve(QPainter& painter, const Axis& axis, const ShipSeries& ship) const
{
    QPolygonF stretch;
    for (std::size_t index = 0; index < ship.samples.size(); ++index) {
        if (const auto& station = ship.samples[index].station)
            stretch << QPointF(xOf(index), axis.yOf(station->leashes()));
        else
            painter.drawPolyline(std::exchange(stretch, {}));
    }
    painter.drawPolyline(stretch);
}

void PlotPicture::paintLane(QPainter& painter, const QRectF& lane, const ShipSeries& ship) const
{
    for (std::size_t start = 0, end = 0; start < ship.samples.size(); start = end) {
        const std::optional<EscortState> state = ship.samples[start].state;
        while (end < ship.samples.size() && ship.samples[end].state == state)
            ++end;
        if (state)
            paintEscortState(painter, {xOf(start), lane.top(), xOf(end) - xOf(start), lane.height()}, *state);
    }
}

void PlotPicture::paintLegend(QPainter& painter) const
{
    constexpr auto states = allOf<EscortState>();
    QRectF line(area.right() + 6, area.top(), size.width() - area.right(), area.height() / states.size());
    painter.setPen(theme::legibleOn(panel, theme::faint));
    for (const EscortState state : states) {
        const QRectF swatch(line.left(), line.center().y() - 5, 10, 10);
        painter.fillRect(swatch, theme::space);
        paintEscortState(painter, swatch, state);
        painter.drawText(line.adjusted(14, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         QFontMetricsF(font).elidedText(Explanations::name(state), Qt::ElideRight,
                                                        size.width() - line.left() - 14));
        line.translate(0, line.height());
    }
}

void PlotPicture::paintLabel(QPainter& painter, double y, const QString& text) const
{
    const QRectF line(0, y, area.left() - 5, 0);
    painter.save();
    painter.setPen(theme::legibleOn(panel, painter.pen().color()));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, line.width()));
    painter.restore();
}

} // namespace echelon
