#include "core/control/escort_stations.h"

#include "core/pilots/escort_order.h"

namespace echelon {

EscortStations escortStations(const EscortBinding& escort, const World& world, const Rules& rules)
{
    constexpr double stationGap = 60; // su
    // Degrees clockwise from the principal's bow, for the starboard ship of each pair.
    constexpr double firstGuardBearing = 135;
    constexpr double guardPairStep = -20;
    constexpr double firstBrawlerBearing = 90;
    constexpr double brawlerPairStep = 10;
    constexpr double retreatBearing = 150;
    constexpr double supportBearing = 180;
    constexpr double supportSpread = 40;

    const Ship& ship = world[escort.ship];
    const Ship& principal = world[escort.principal];
    const double range = 2 * principal.radius + ship.radius + stationGap;
    const int pair = escort.rank / 2;
    const double side = escort.rank % 2 == 0 ? 1 : -1;
    const auto both = [](Offset offset) { return EscortStations{offset, offset}; };
    switch (escort.role) {
    case EscortRole::Guard: {
        const double bearing = pair == 2 ? rules.thirdGuardBearing : firstGuardBearing + guardPairStep * pair;
        return both(offsetAt(side * bearing, range + rules.guardExtraDistance));
    }
    case EscortRole::Support: {
        const double share = escort.count > 1 ? escort.rank / (escort.count - 1.0) - 0.5 : 0;
        return both(offsetAt(supportBearing + supportSpread * share, range));
    }
    case EscortRole::Brawler:
        return {offsetAt(side * (firstBrawlerBearing + brawlerPairStep * pair), range),
                offsetAt(side * retreatBearing, range)};
    case EscortRole::VanillaEscort:
        return both(EscortOrder::restingSpot(ship, principal, escort.rank));
    }
    return {};
}

Vec2 flankPoint(const Ship& escort, const Ship& principal, Vec2 target)
{
    constexpr double flankGap = 100; // su

    const Vec2 left = -starboardOf(target - principal.position);
    const double side = dot(escort.position - principal.position, left) >= 0 ? 1 : -1;
    return principal.position + withLength(left, side * (principal.radius + escort.radius + flankGap));
}

} // namespace echelon
