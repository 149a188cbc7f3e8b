#include "core/text/cover_text.h"

#include "core/text/names.h"

namespace echelon {

CoverText::CoverText(const Design& design, const Cover& cover)
    : m_design(design)
    , m_cover(cover)
{
}

QStringList CoverText::summary() const
{
    const CoverFigures figures = m_cover.figures();
    return {tr("Ships: %1, with %2 DP").arg(QString::number(figures.ships), Names::whole(figures.dp)),
            tr("Damage per second: ahead %1, port %2, starboard %3, astern %4, all round %5")
                .arg(Names::whole(figures.ahead), Names::whole(figures.port), Names::whole(figures.starboard),
                     Names::whole(figures.astern), Names::whole(figures.allRound)),
            tr("Fire blocked by friends: %1").arg(percent(figures.blockedShare)),
            tr("Carriers, missile ships and civilians in front: %1").arg(figures.softShipsInFront),
            tr("Ships under a friend's point defence: %1").arg(figures.shipsUnderUmbrella)};
}

QString CoverText::approach(const Approach& approach) const
{
    const QString bearing = QString::number(approach.bearing);
    const QString fire = damage(approach.fire.delivered);
    return approach.metFirst == noStation
               ? tr("%1°: %2, meets no ship").arg(bearing, fire)
               : tr("%1°: %2, meets %3 first").arg(bearing, fire, ship(approach.metFirst));
}

QStringList CoverText::place(Vec2 point) const
{
    const std::vector<ShipFire> ships = m_cover.whoFiresAt(point);
    QStringList lines{ships.empty() ? tr("Out of every ship's range")
                                    : damage(m_cover.fireAt(point).delivered)};
    if (const double pointDefence = m_cover.pointDefenceAt(point); pointDefence > 0)
        lines.front() = tr("%1; point defence %2").arg(lines.front(), Names::whole(pointDefence));
    for (const ShipFire& each : ships)
        lines << shipFire(each);
    return lines;
}

QString CoverText::shipFire(const ShipFire& fire) const
{
    const QString name = ship(fire.ship);
    const QString delivered = Names::whole(fire.fire.delivered);
    if (fire.blocker == noStation)
        return tr("%1: %2").arg(name, delivered);
    const QString blocked = Names::whole(fire.fire.blocked);
    const QString blocker = ship(fire.blocker);
    return fire.fire.delivered < 1
               ? tr("%1: %2 blocked by %3").arg(name, blocked, blocker)
               : tr("%1: %2, and %3 blocked by %4").arg(name, delivered, blocked, blocker);
}

QString CoverText::damage(double perSecond)
{
    return tr("%1 damage/s").arg(Names::whole(perSecond));
}

QString CoverText::percent(double share)
{
    return tr("%1%").arg(Names::whole(100 * share));
}

QString CoverText::change(double before, double after)
{
    if (before <= 0)
        return after >= 1 ? u'+' + Names::whole(after) : QString();
    const double share = after / before - 1;
    if (std::lround(100 * share) == 0)
        return {};
    return (share > 0 ? u'+' : u'−') + percent(std::abs(share));
}

QString CoverText::ship(StationIndex station) const
{
    return Names::ship(m_design, *m_cover.stations()[station].ship);
}

} // namespace echelon
