#include "widgets/sharing/legend.h"

#include "core/base/find.h"
#include "core/control/station_keeping.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "core/text/ship_text.h"
#include "widgets/style/role_marks.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr int signColumn = 36; // px
constexpr int entryGap = 9;    // px

template <class Kind>
IconPainter badgeOf(Kind kind)
{
    return [kind](QPainter& painter, const QRectF& box) {
        paintBadge(painter, box.adjusted(4, 4, -4, -4), Names::letter(kind), theme::colourOf(kind));
    };
}

int meaningHeight(const QString& meaning)
{
    return QFontMetrics(theme::smallFont())
        .boundingRect(QRect(0, 0, Legend::width - signColumn, 0), Qt::TextWordWrap, meaning)
        .height();
}

int nameHeight()
{
    return QFontMetrics(QFont()).height();
}

} // namespace

Legend::Legend(const Design& design, const Wing& wing, const ShipArt& art)
    : m_art(art)
{
    if (const ShipSpec* flagship = design.flagship())
        addShip(*flagship, theme::command, tr("Flagship"), tr("The formation flies around it."));
    if (wing.admiralSlot()) {
        m_entries.push_back({[](QPainter& painter, const QRectF& box) {
                                 paintStar(painter, box.adjusted(4, 4, -4, -4), theme::command);
                             },
                             tr("Admiral"), tr("Leads when there is no flagship.")});
    }
    for (const Tightness tightness : allOf<Tightness>()) {
        if (findBy(wing.slots, &Slot::tightness, tightness))
            m_entries.push_back({badgeOf(tightness), Names::of(tightness),
                                 tr("Pulled back when %1 su off station.").arg(leashOf[tightness].outer)});
    }
    addCombatRoles(design, wing);
    if (const Slot* open =
            findIf(wing.slots, [](const Slot& slot) { return slot.occupant.shipClass.has_value(); })) {
        m_entries.push_back(
            {[&art, size = *open->occupant.shipClass](QPainter& painter, const QRectF& box) {
                 art.paintClass(painter, size, {box.center(), box.height() / 2, theme::unsteered});
             },
             tr("Class slot"), tr("Any free ship of the size fills it.")});
    }
}

Legend::Legend(const Design& design, const EscortGroup& group, const ShipArt& art)
    : m_art(art)
{
    if (const ShipSpec* principal = design.ship(group.principalId)) {
        addShip(*principal, principal->flagship ? theme::command : theme::unsteered,
                Names::ship(design, *principal), tr("The ship that they escort."));
    }
    for (const EscortRole role : allOf<EscortRole>()) {
        if (findBy(group.slots, &EscortSlot::role, role))
            m_entries.push_back({badgeOf(role), Names::of(role), Explanations::of(role)});
        for (const EscortSlot& slot : group.slots) {
            if (const ShipSpec* ship = design.ship(slot.occupant.shipId); ship && slot.role == role)
                addShip(*ship, theme::colourOf(role), Names::ship(design, *ship), Names::of(ship->size));
        }
    }
}

void Legend::addCombatRoles(const Design& design, const Wing& wing)
{
    EnumSet<CombatRole> shown;
    for (const Slot& slot : wing.slots) {
        if (const ShipSpec* ship = design.ship(slot.occupant.shipId))
            shown.add(combatRoleOf(*ship));
        else if (slot.vacancy)
            shown.add(slot.vacancy->role);
    }
    for (const CombatRole role : allOf<CombatRole>()) {
        const auto paintSign = [role](QPainter& painter, const QRectF& box) {
            paintRoleMark(painter, box.adjusted(5, 5, -5, -5), role, theme::colourOf(role));
        };
        if (shown.has(role))
            m_entries.push_back({paintSign, Names::of(role), ShipText::explain(role)});
    }
}

void Legend::addShip(const ShipSpec& ship, QColor colour, const QString& name, const QString& meaning)
{
    const auto paintSign = [&art = m_art, ship, colour](QPainter& painter, const QRectF& box) {
        art.paintParkedShip(painter, ship,
                            {box.center(), box.height() / 2 * ShipArt::shareOfRoom(ship.size), colour});
    };
    m_entries.push_back({paintSign, name, meaning});
}

int Legend::height() const
{
    int total = 0;
    for (const Entry& entry : m_entries)
        total += nameHeight() + meaningHeight(entry.meaning) + entryGap;
    return total;
}

void Legend::paint(QPainter& painter, QPointF topLeft) const
{
    constexpr int signSide = 26; // px

    QRectF text(topLeft + QPointF(signColumn, 0), QSizeF(width - signColumn, height()));
    for (const Entry& entry : m_entries) {
        entry.paintSign(painter, QRectF(topLeft.x(), text.top(), signSide, signSide));
        painter.setFont(QFont());
        painter.setPen(theme::ink);
        painter.drawText(text, Qt::TextSingleLine,
                         QFontMetricsF(painter.font()).elidedText(entry.name, Qt::ElideRight, text.width()));
        text.translate(0, nameHeight());
        painter.setFont(theme::smallFont());
        painter.setPen(theme::unsteered);
        painter.drawText(text, Qt::TextWordWrap, entry.meaning);
        text.translate(0, meaningHeight(entry.meaning) + entryGap);
    }
}

} // namespace echelon
