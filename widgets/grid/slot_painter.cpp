#include "widgets/grid/slot_painter.h"

#include "core/model/roster.h"
#include "core/text/names.h"
#include "widgets/style/icons.h"
#include "widgets/style/role_marks.h"
#include "widgets/style/scheme.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/stamp.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

/// A label in the largest type at which it fits, on one line or two.
struct CellLabel {
    QFont font;
    QStringList lines;
};

CellLabel fittedLabel(const QString& name, double width)
{
    const auto widthOf = [](const QString& text, const QFont& font) {
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    CellLabel label{theme::smallFontFitting(name, width), {name}};
    // A name is parted at the space nearest its middle, and only if smaller type will not do.
    const qsizetype before = name.lastIndexOf(u' ', name.size() / 2);
    const qsizetype after = name.indexOf(u' ', name.size() / 2);
    const qsizetype space = after < 0 || (before > 0 && name.size() - before < after) ? before : after;
    if (space > 0 && widthOf(name, label.font) > width + 1) {
        label.lines = QStringList{name.left(space), name.mid(space + 1)};
        const bool isFirstWider = widthOf(label.lines[0], label.font) > widthOf(label.lines[1], label.font);
        label.font = theme::smallFontFitting(label.lines[isFirstWider ? 0 : 1], width);
    }
    for (QString& line : label.lines)
        line = QFontMetricsF(label.font).elidedText(line, Qt::ElideMiddle, width + 1);
    return label;
}

/// Writes the name along the bottom, and returns the pose of a hull in the room above it.
HullPose paintName(QPainter& painter, const QRectF& box, const QString& name, HullSize size, QColor colour,
                   QColor ink = theme::ink)
{
    const CellLabel label = fittedLabel(name, box.width() - 2);
    painter.setFont(label.font);
    painter.setPen(ink);
    const double pitch = QFontMetricsF(label.font).ascent();
    QRectF room = box.adjusted(0, 0, 0, -1);
    for (auto line = label.lines.rbegin(); line != label.lines.rend(); ++line) {
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine | Qt::TextDontClip,
                         *line);
        room.setBottom(room.bottom() - pitch);
    }
    room.adjust(8, 3, -8, -4);
    return {room.center(), std::min(room.width(), room.height()) / 2 * ShipArt::shareOfRoom(size), colour};
}

/// `place` counts down from the corner.
QRectF cornerBox(const QRectF& box, Qt::Corner corner, int place = 0)
{
    const double side = std::clamp(box.height() / 5.2, 11.0, 16.0);
    return {corner == Qt::TopLeftCorner ? box.left() + 2 : box.right() - 2 - side,
            box.top() + 2 + place * (side + 2), side, side};
}

void paintRole(QPainter& painter, const QRectF& box, CombatRole role)
{
    paintRoleMark(painter, cornerBox(box, Qt::TopRightCorner).adjusted(1, 1, -1, -1), role,
                  theme::colourOf(role));
}

/// A word across a ship that will not be in the battle.
void paintAbsence(QPainter& painter, const QRectF& box, QPointF centre, const QString& word, QColor colour)
{
    const double height = cornerBox(box, Qt::TopLeftCorner).height() + 2;
    paintBadge(painter, QRectF(box.left() + 4, centre.y() + 1, box.width() - 8, height), word, colour);
}

void paintNamedShip(QPainter& painter, const QRectF& box, const Design& design, const ShipSpec& ship,
                    QColor colour, const ShipArt& art)
{
    const bool staysHome = !ship.deployed || !canDeploy(ship);
    if (staysHome)
        colour = theme::faded(ship.lost ? theme::danger : theme::faint, 0.55);
    const HullPose pose = paintName(painter, box, Names::ship(design, ship), ship.size, colour,
                                    staysHome ? theme::faint : theme::ink);
    art.paintParkedShip(painter, ship, pose);
    paintRole(painter, box, combatRoleOf(ship));
    if (staysHome)
        paintAbsence(painter, box, pose.centre, Names::absence(ship),
                     ship.lost ? theme::danger : theme::unsteered);
}

void paintClassSlot(QPainter& painter, const QRectF& box, const Slot& slot, const ShipArt& art)
{
    const HullSize size = *slot.occupant.shipClass;
    const QColor colour = slot.vacancy ? theme::faded(theme::faint, 0.8) : theme::colourOf(slot.tightness);
    const QString name = slot.vacancy ? Names::of(slot.vacancy->role) + u'?' : Names::of(size);
    art.paintClass(painter, size,
                   paintName(painter, box, name, size, colour,
                             slot.vacancy ? theme::colourOf(slot.vacancy->role) : theme::ink));
    if (slot.vacancy)
        paintRole(painter, box, slot.vacancy->role);
}

/// The flagship holds the centre without a slot.
void paintCommander(QPainter& painter, const QRectF& box, const Design& design, const ShipArt& art)
{
    painter.setPen(QPen(theme::faded(theme::command, 0.45), 1, Qt::DashLine));
    painter.setBrush(theme::surface);
    painter.drawRoundedRect(box, 5, 5);
    paintNamedShip(painter, box, design, *design.flagship(), theme::command, art);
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
        paintNamedShip(painter, box, design, *ship, ship->flagship ? theme::command : colour, art);
    } else if (occupant.shipClass && !occupant.isNamed()) {
        paintClassSlot(painter, box, slot, art);
    } else {
        const HullPose pose =
            paintName(painter, box, Names::occupant(design, occupant), HullSize::Frigate, colour);
        paintBadge(painter, QRectF(pose.centre, QSizeF()).adjusted(-8, -8, 8, 8), QStringLiteral("?"),
                   theme::faint);
    }
    paintBadge(painter, cornerBox(box, Qt::TopLeftCorner), Names::letter(slot.tightness), colour);
    if (slot.isAdmiral)
        paintStar(painter, cornerBox(box, Qt::TopLeftCorner, 1), theme::command);
}

void paintWingCell(QPainter& painter, const QRectF& box, const Design& design, const Wing& wing, Cell cell,
                   const ShipArt& art)
{
    const Slot* slot = wing.slotAt(cell);
    paintTile(painter, box, slot);
    if (slot)
        paintSlot(painter, box, *slot, design, art);
    else if (cell == centreCell && design.flagship())
        paintCommander(painter, box, design, art);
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
