#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/preview/layers.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

void paintBrackets(QPainter& painter, QPointF centre, double reach)
{
    painter.setPen(QPen(theme::ink, 1.5));
    for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
        const QPointF tip = centre + corner * reach;
        painter.drawPolyline(
            QPolygonF({tip - QPointF(corner.x() * 5, 0), tip, tip - QPointF(0, corner.y() * 5)}));
    }
}

} // namespace

void Layers::paintTrails(QPainter& painter, const Frame& frame)
{
    constexpr int shades = 4;
    constexpr int pointsPerShade = 6;
    constexpr int samplesPerPoint = 3;

    const int latest =
        frame.simulation.step() / frame.recording.trackInterval() / samplesPerPoint * samplesPerPoint;
    QPolygonF stretch;
    for (const ShipIndex ship : frame.shipsInView()) {
        QPointF last = frame.centreOf(ship);
        int sample = latest;
        for (int shade = 0; shade < shades && sample >= 0; ++shade) {
            stretch = {last};
            for (; stretch.size() <= pointsPerShade && sample >= 0; sample -= samplesPerPoint)
                stretch << frame.camera.toScreen(frame.recording.trackPoint(sample, ship));
            last = stretch.last();
            painter.setPen(QPen(theme::faded(frame.colourOf(ship), 0.55 * (shades - shade) / shades), 0));
            painter.drawPolyline(stretch);
        }
    }
}

void Layers::paintHulls(QPainter& painter, const Frame& frame)
{
    for (const ShipIndex ship : frame.shipsInView()) {
        const Ship& hull = frame.world()[ship];
        frame.art.paintShip(painter, *hull.spec,
                            {frame.centreOf(ship), frame.radiusOf(ship), frame.colourOf(ship), hull.facing});
        if (ship == frame.chosen)
            paintBrackets(painter, frame.centreOf(ship), frame.radiusOf(ship) + 4);
    }
}

QString Layers::noteOn(const ShipStatus& status)
{
    if (status.slotShip && status.slotShip->isWaiting())
        return tr("waits %1 s").arg(std::ceil(status.slotShip->wait));
    if (status.escort && status.escort->state() != EscortState::Hold)
        return Explanations::name(status.escort->state());
    return {};
}

void Layers::paintLabels(QPainter& painter, const Frame& frame)
{
    constexpr std::size_t mostLabels = 150;
    constexpr int widestName = 110; // px

    painter.setFont(theme::smallFont());
    const QFontMetrics metrics = painter.fontMetrics();
    // Where labels would overlap, the chosen ship's wins, and then those with something to say.
    std::vector<ShipIndex> ships = frame.shipsInView();
    std::ranges::stable_partition(ships,
                                  [&](ShipIndex ship) { return !noteOn(frame.statuses[ship]).isEmpty(); });
    std::ranges::stable_partition(ships, [&](ShipIndex ship) { return ship == frame.chosen; });
    ships.resize(std::min(ships.size(), mostLabels));

    std::vector<QRect> taken;
    for (const ShipIndex ship : ships) {
        const ShipStatus& status = frame.statuses[ship];
        const QString name =
            metrics.elidedText(toQString(frame.world()[ship].spec->label()), Qt::ElideRight, widestName);
        const QString note = noteOn(status);
        const QString letter =
            status.slotShip ? Names::letter(status.slot->tightness)
                            : (status.escort ? Names::letter(status.escort->binding().role) : QString());
        const int letterWidth = letter.isEmpty() ? 0 : metrics.horizontalAdvance(letter) + 3;
        const int width = letterWidth + metrics.horizontalAdvance(name);
        const QPoint below =
            (frame.centreOf(ship) + QPointF(0, frame.radiusOf(ship) + (ship == frame.chosen ? 5 : 1)))
                .toPoint();
        const QRect box(below.x() - width / 2, below.y(), width, metrics.height() * (note.isEmpty() ? 1 : 2));
        if (std::ranges::any_of(
                taken, [&](const QRect& other) { return other.intersects(box.adjusted(-3, 2, 3, -2)); }))
            continue;
        taken.push_back(box);

        const QPoint baseline = box.topLeft() + QPoint(0, metrics.ascent());
        painter.setPen(frame.colourOf(ship));
        painter.drawText(baseline, letter);
        if (!note.isEmpty())
            painter.drawText(below.x() - metrics.horizontalAdvance(note) / 2, baseline.y() + metrics.height(),
                             note);
        painter.setPen(ship == frame.chosen ? theme::ink : theme::unsteered);
        painter.drawText(baseline + QPoint(letterWidth, 0), name);
    }
}

} // namespace echelon
