#include "widgets/grid/slot_painter.h"

#include "core/text/names.h"
#include "widgets/style/icons.h"
#include "widgets/style/scheme.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/stamp.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

/// Writes the name along the bottom, and returns the pose of a hull in the room above it.
HullPose paintName(QPainter& painter, const QRectF& box, const QString& name, HullSize size, QColor colour)
{
    painter.setFont(theme::smallFont());
    const QFontMetricsF metrics(painter.font());
    const QRectF room = box.adjusted(2, 5, -2, -metrics.height() - 3);
    painter.setPen(theme::ink);
    painter.drawText(box.adjusted(1, 0, -1, -2), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                     metrics.elidedText(name, Qt::ElideRight, room.width()));
    return {room.center(), std::min(room.width(), room.height()) / 2 * ShipArt::shareOfRoom(size), colour};
}

QRectF cornerBox(const QRectF& box, Qt::Corner corner)
{
    const double side = std::clamp(box.height() / 4.6, 11.0, 18.0);
    return {corner == Qt::TopLeftCorner ? box.left() + 3 : box.right() - 3 - side, box.top() + 3, side, side};
}

/// The flagship holds the centre without a slot.
void paintCommander(QPainter& painter, const QRectF& box, const ShipSpec& ship, const ShipArt& art)
{
    painter.setPen(QPen(theme::faded(theme::command, 0.45), 1, Qt::DashLine));
    painter.setBrush(theme::surface);
    painter.drawRoundedRect(box, 5, 5);
    art.paintParkedShip(painter, ship,
                        paintName(painter, box, toQString(ship.label()), ship.size, theme::command));
}

} // namespace

void paintTile(QPainter& painter, const QRectF& box, const Slot* slot)
{
    const QColor colour = slot ? theme::colourOf(slot->tightness) : theme::faint;
    stamp(painter, box, QStringLiteral("tile") + colour.name(), [&](QPainter& tile) {
        tile.setPen(slot ? QPen(theme::faded(colour, 0.4)) : Qt::NoPen);
        tile.setBrush(slot ? theme::faded(colour, 0.11) : theme::surface);
        tile.drawRoundedRect(box, 5, 5);
        if (!slot) {
            tile.setBrush(theme::rule.lighter(130));
            tile.drawEllipse(box.center(), 1.5, 1.5);
        }
    });
}

void paintSlot(QPainter& painter, const QRectF& box, const Slot& slot, const Design& design,
               const ShipArt& art)
{
    const QColor colour = theme::colourOf(slot.tightness);
    const Occupant& occupant = slot.occupant;
    if (const ShipSpec* ship = design.ship(occupant.shipId)) {
        const QColor hull = ship->flagship ? theme::command : colour;
        art.paintParkedShip(
            painter, *ship,
            paintName(painter, box, toQString(ship->label()), ship->size, ship->lost ? theme::danger : hull));
        if (ship->lost) {
            const QRectF corner = cornerBox(box, Qt::TopLeftCorner);
            paintBadge(painter, corner.translated(0, corner.height() + 2), QStringLiteral("!"),
                       theme::danger);
        }
    } else if (occupant.shipClass && !occupant.isNamed()) {
        const HullSize size = *occupant.shipClass;
        art.paintClass(painter, size, paintName(painter, box, Names::of(size), size, colour));
    } else {
        const HullPose pose =
            paintName(painter, box, Names::occupant(design, occupant), HullSize::Frigate, colour);
        paintBadge(painter, QRectF(pose.centre, QSizeF()).adjusted(-8, -8, 8, 8), QStringLiteral("?"),
                   theme::faint);
    }
    paintBadge(painter, cornerBox(box, Qt::TopLeftCorner), Names::letter(slot.tightness), colour);
    if (slot.isAdmiral)
        paintStar(painter, cornerBox(box, Qt::TopRightCorner), theme::command);
}

void paintWingCell(QPainter& painter, const QRectF& box, const Design& design, const Wing& wing, Cell cell,
                   const ShipArt& art)
{
    const Slot* slot = wing.slotAt(cell);
    paintTile(painter, box, slot);
    if (slot)
        paintSlot(painter, box, *slot, design, art);
    else if (cell == centreCell && design.flagship())
        paintCommander(painter, box, *design.flagship(), art);
}

void paintThumbnail(QPainter& painter, const QRectF& box, const Wing& wing, QColor ground)
{
    QString look = QStringLiteral("thumbnail") + ground.name();
    for (const Slot& slot : wing.slots)
        look +=
            QString::asprintf(" %d,%d,%d", slot.cell.row, slot.cell.col, static_cast<int>(slot.tightness));
    stamp(painter, box, look, [&](QPainter& dots) {
        const double pitch = box.width() / gridSize;
        dots.setPen(Qt::NoPen);
        for (const Cell cell : allCells) {
            const Slot* slot = wing.slotAt(cell);
            const bool isLit = slot || (cell == centreCell && !wing.slots.empty());
            dots.setBrush(
                isLit ? theme::legibleOn(ground, slot ? theme::colourOf(slot->tightness) : theme::command)
                      : theme::faded(theme::faint, 0.4));
            const double radius = pitch * (isLit ? 0.46 : 0.16);
            dots.drawEllipse(box.topLeft() + QPointF(cell.col + 0.5, cell.row + 0.5) * pitch, radius, radius);
        }
    });
}

} // namespace echelon
