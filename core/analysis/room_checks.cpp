#include "core/analysis/rest_checks.h"
#include "core/base/find.h"

#include <map>
#include <set>

namespace echelon {
namespace {

/// The pairs come deepest first.
Finding tooClose(const WingAtRest& atRest, std::span<const ShipPair> pairs)
{
    const Ship& first = atRest.world()[pairs.front().first];
    const Ship& second = atRest.world()[pairs.front().second];
    Finding finding{.kind = FindingKind::StationsTooClose,
                    .amount = distance(first.position, second.position),
                    .limit = first.radius + second.radius,
                    .moment = atRest.moment()};
    std::set<ShipIndex> named;
    for (const ShipPair pair : pairs) {
        for (const ShipIndex ship : {pair.first, pair.second}) {
            if (named.insert(ship).second)
                finding.ships.push_back(atRest.idOf(ship));
        }
    }
    return finding;
}

/// Widens the spacings, each only if a pair lies apart along it, until every pair is clear.
std::optional<Fix> widenSpacing(const WingAtRest& atRest, std::span<const ShipPair> pairs)
{
    constexpr int roundTo = 50; // su

    const Spacing given = atRest.design().spacing;
    Spacing spacing = given;
    for (const ShipPair pair : pairs) {
        const Ship& first = atRest.world()[pair.first];
        const Ship& second = atRest.world()[pair.second];
        const Offset apart = toOffset(second.position - first.position, first.heading);
        const double factor = (first.radius + second.radius) / distance(first.position, second.position);
        const auto widened = [&](int before) {
            return roundTo * (std::floor(before * factor / roundTo) + 1);
        };
        const double column = std::abs(apart.starboard) > 1 ? widened(given.column) : 0;
        const double row = std::abs(apart.ahead) > 1 ? widened(given.row) : 0;
        if (std::isinf(factor) || std::max(column, row) > maxSpacing)
            return std::nullopt;
        spacing = {std::max(spacing.column, static_cast<int>(column)),
                   std::max(spacing.row, static_cast<int>(row))};
    }
    return fix::SetSpacing{spacing};
}

} // namespace

void checkStations(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    const std::vector<ShipStatus> statuses = atRest.statuses();
    const auto isOnGrid = [&](ShipIndex ship) {
        return !statuses[ship].escort && (statuses[ship].slot || ship == atRest.controller().commander());
    };
    std::vector<ShipPair> crowded;
    std::set<ShipIndex> covered;
    for (const ShipPair pair : atRest.overlaps()) {
        if (isOnGrid(pair.first) && isOnGrid(pair.second))
            crowded.push_back(pair);
        const auto [escort, ship] =
            isOnGrid(pair.second) ? std::pair(pair.first, pair.second) : std::pair(pair.second, pair.first);
        const SlotShip* slotShip = isOnGrid(ship) ? statuses[ship].slotShip : nullptr;
        if (statuses[escort].escort && slotShip && covered.insert(ship).second) {
            findings.push_back({.kind = FindingKind::EscortOnCell,
                                .ships = {atRest.idOf(escort), atRest.idOf(ship)},
                                .wing = atRest.wing(),
                                .cell = slotShip->slot->cell,
                                .moment = atRest.moment(),
                                .fix = atRest.moveToFreeCell(*slotShip)});
        }
    }
    if (crowded.empty())
        return;
    Finding& finding = findings.emplace_back(tooClose(atRest, crowded));
    finding.wing = atRest.wing();
    // No spacing parts the commander from a ship in the centre cell.
    const std::span<const SlotShip> slotShips = atRest.controller().slotShips();
    const SlotShip* central = findBy(slotShips, &SlotShip::station, Offset());
    finding.fix = central ? atRest.moveToFreeCell(*central) : widenSpacing(atRest, crowded);
}

void checkEscortStations(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    const std::vector<ShipStatus> statuses = atRest.statuses();
    std::map<ShipIndex, std::vector<ShipPair>> crowdedAround;
    for (const ShipPair pair : atRest.overlaps()) {
        if (statuses[pair.first].escort && statuses[pair.second].escort)
            crowdedAround[statuses[pair.first].escort->binding().principal].push_back(pair);
    }
    for (const auto& [principal, pairs] : crowdedAround)
        findings.emplace_back(tooClose(atRest, pairs)).leader = atRest.idOf(principal);
}

} // namespace echelon
