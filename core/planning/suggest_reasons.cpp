#include "core/planning/suggest_reasons.h"

#include "core/base/find.h"
#include "core/planning/seating.h"
#include "core/world/bonuses.h"

namespace echelon {
namespace {

/// Of the friends that give the ship's Escort Package its full strength, the one that gives most. May be
/// null.
const ShipSpec* largerNeighbour(const Station& station, std::span<const Station> stations)
{
    const auto strength = [&](const Station& other) {
        return escortPackageStrength(*station.ship, *other.ship, distance(station.position, other.position));
    };
    const auto best = std::ranges::max_element(stations, {}, strength);
    return strength(*best) >= 1 ? best->ship : nullptr;
}

bool isMetFromAhead(const Cover& cover, StationIndex ship)
{
    return std::ranges::any_of(cover.rose(), [&](const Approach& approach) {
        return approach.metFirst == ship && std::abs(wrapDegrees(approach.bearing)) <= frontArc;
    });
}

std::optional<ReasonKind> reasonForPlace(const Cover& cover, StationIndex index, bool sheltersCommander)
{
    const Station& station = cover.stations()[index];
    const ShipProfile ship(*station.ship);
    const bool isInFront = isMetFromAhead(cover, index);
    if (staysBack(ship.role) && isInFront)
        return ReasonKind::SupportExposed;
    if (station.isCommander && sheltersCommander && !isInFront)
        return ReasonKind::CommanderSheltered;
    if (station.escorted)
        return std::nullopt;
    if (staysBack(ship.role))
        return ReasonKind::SupportBehind;
    if (ship.role == CombatRole::Line && isInFront)
        return ReasonKind::ArmourInFront;
    if (station.position.x == 0 && station.position.y < 0)
        return ReasonKind::RearGuard;

    const auto isFartherOut = [&](const Station& other) {
        return other.position.x * station.position.x > squared(station.position.x) && !other.escorted &&
               combatRoleOf(*other.ship) == CombatRole::Line;
    };
    const bool isOnFlank = station.position.x != 0 && std::ranges::none_of(cover.stations(), isFartherOut);
    return ship.isFast() && isOnFlank && !isInFront ? std::optional(ReasonKind::FastOnFlanks) : std::nullopt;
}

} // namespace

SuggestedWing describeWing(const Design& design, WingIndex wing, Shape shape, bool sheltersCommander,
                           RuleSet rules)
{
    const Cover cover(design, wing, rules);
    std::vector<Reason> reasons;
    const auto note = [&](ReasonKind kind, const ShipId& ship) {
        Reason* known = findBy(reasons, &Reason::kind, kind);
        (known ? *known : reasons.emplace_back(Reason{kind})).ships.push_back(ship);
    };
    for (StationIndex index = 0; index < cover.size(); ++index) {
        const Station& station = cover.stations()[index];
        if (const auto kind = reasonForPlace(cover, index, sheltersCommander))
            note(*kind, station.ship->id);
        const ShipProfile ship(*station.ship);
        if ((ship.firesToPort && station.position.x < 0) || (ship.firesToStarboard && station.position.x > 0))
            note(ReasonKind::BroadsideOut, station.ship->id);
        if (const ShipSpec* larger = largerNeighbour(station, cover.stations()))
            reasons.push_back({ReasonKind::EscortPackage, {station.ship->id, larger->id}});
    }
    std::ranges::stable_sort(reasons, {}, &Reason::kind);
    return {shape, cover.figures(), std::move(reasons)};
}

} // namespace echelon
