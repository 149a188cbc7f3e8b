#include "widgets/escorts/escort_picture.h"

#include "core/base/find.h"
#include "core/control/escort_stations.h"
#include "core/text/names.h"
#include "widgets/style/icons.h"
#include "widgets/style/scale_bar.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

EscortPicture::EscortPicture(const Design& design, const EscortGroup& group, RuleSet rules, const QRectF& box)
    : m_corner(box.topLeft() + QPointF(8, 8))
{
    // The mod's own binding gives the ranks. It needs only this group.
    Design alone{.escortGroups = {group}};
    std::ranges::copy_if(design.fleet, std::back_inserter(alone.fleet), [&](const ShipSpec& ship) {
        return ship.id == group.principalId || group.slotOf(ship.id);
    });
    const World world(alone.fleet);
    const Binder binder(alone, rules);
    if (const ShipSpec* principal = design.ship(group.principalId))
        m_members.push_back({.ship = principal});
    for (const EscortBinding& escort : binder.bindEscorts(world)) {
        m_members.push_back({design.ship(alone.fleet[escort.ship].id), escort.role,
                             escortStations(escort, world, binder.rules()).station});
    }

    QRectF bounds;
    for (const Member& member : m_members) {
        const double radius = member.ship->figures.collisionRadius;
        bounds |= QRectF(-std::abs(member.station.starboard) - radius, -member.station.ahead - radius,
                         2 * (std::abs(member.station.starboard) + radius), 2 * radius);
    }
    if (bounds.isEmpty())
        return;
    constexpr double largestScale = 0.16;
    const QRectF room = box.adjusted(26, 8, -26, -20);
    m_scale = std::clamp(std::min(room.width() / bounds.width(), room.height() / bounds.height()), 1e-4,
                         largestScale);
    m_origin = room.center() - bounds.center() * m_scale;
}

QPointF EscortPicture::centreOf(const Member& member) const
{
    return m_origin + QPointF(member.station.starboard, -member.station.ahead) * m_scale;
}

const ShipSpec* EscortPicture::shipAt(QPointF position) const
{
    constexpr double smallestTarget = 9; // px

    const Member* hit = findIf(m_members, [&](const Member& member) {
        return QLineF(position, centreOf(member)).length() <
               std::max(smallestTarget, member.ship->figures.collisionRadius * m_scale);
    });
    return hit ? hit->ship : nullptr;
}

void EscortPicture::paint(QPainter& painter, const ShipArt& art, const ShipId& chosen) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    const auto colourOf = [](const Member& member) {
        if (member.role)
            return theme::colourOf(*member.role);
        return member.ship->flagship ? theme::command : theme::unsteered;
    };
    for (const Member& member : m_members) {
        painter.setPen(QPen(theme::faded(colourOf(member), 0.3), 1, Qt::DashLine));
        painter.drawLine(m_origin, centreOf(member));
    }
    for (const Member& member : m_members) {
        const QPointF centre = centreOf(member);
        const double radius = member.ship->figures.collisionRadius * m_scale;
        painter.setPen(member.ship->id == chosen ? QPen(theme::ink, 1.5) : QPen(theme::rule.lighter(130)));
        painter.setBrush(theme::space);
        painter.drawEllipse(centre, radius + 1, radius + 1);
        art.paintShip(painter, *member.ship, {centre, radius, colourOf(member)});
        if (member.role) {
            const QPointF outward = (centre - m_origin) / QLineF(m_origin, centre).length();
            const QPointF badge = centre + outward * (radius + 11);
            paintBadge(painter, QRectF(badge - QPointF(6, 6), QSizeF(12, 12)), Names::letter(*member.role),
                       colourOf(member));
        }
    }
    if (!m_members.empty())
        paintScaleBar(painter, m_corner, m_scale);
}

} // namespace echelon
