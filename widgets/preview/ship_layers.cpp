#include "core/base/find.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/preview/label_writer.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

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
        if (hull.isAlive() && !hull.isBase)
            frame.art.paintShip(
                painter, *hull.spec,
                {frame.centreOf(ship), frame.radiusOf(ship), frame.colourOf(ship), hull.facing});
        if (contains(frame.selected, ship))
            drawBrackets(painter, frame.centreOf(ship), frame.radiusOf(ship) + 4);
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

    // Where labels would overlap, the chosen ship's wins, and then those with something to say.
    std::vector<ShipIndex> ships = frame.shipsInView();
    std::erase_if(ships,
                  [&](ShipIndex ship) { return !frame.world().isAlive(ship) && ship != frame.chosen; });
    std::stable_partition(ships.begin(), ships.end(),
                          [&](ShipIndex ship) { return !noteOn(frame.statuses[ship]).isEmpty(); });
    std::stable_partition(ships.begin(), ships.end(), [&](ShipIndex ship) { return ship == frame.chosen; });
    ships.resize(std::min(ships.size(), mostLabels));

    LabelWriter labels(painter, frame);
    for (const ShipIndex ship : ships) {
        const ShipStatus& status = frame.statuses[ship];
        const bool isChosen = ship == frame.chosen;
        const QString letter =
            status.slotShip ? Names::letter(status.slot->tightness)
                            : (status.escort ? Names::letter(status.escort->binding().role) : QString());
        const LabelWriter::Word mark{letter, frame.colourOf(ship)};
        const bool isEnemy = frame.world()[ship].side == Side::Hostile;
        const QColor usual = isEnemy ? theme::danger.lighter(125) : theme::unsteered;
        const LabelWriter::Word name{frame.nameOf(ship), isChosen ? theme::ink : usual};
        std::optional<QRectF> box = labels.writeNear(frame.boxOf(ship), {mark, name});
        // With no room for the name, the letter still says what the colour means.
        if (!box && !letter.isEmpty())
            box = labels.writeNear(frame.boxOf(ship), {mark});
        if (const QString note = noteOn(status); box && !note.isEmpty())
            labels.writeBelow(*box, {{note, mark.colour}});
    }
}

} // namespace echelon
