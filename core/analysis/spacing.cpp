#include "core/analysis/spacing.h"

#include "core/base/find.h"

namespace echelon {

Cover respaced(const Cover& cover, Spacing spacing)
{
    std::vector<Station> stations = cover.stations();
    for (Station& station : stations) {
        if (station.isSlotShip()) {
            station.position = positionOf(station.slot->cell, spacing);
        } else if (station.escorted) {
            // An escorted ship comes before its escorts, so it has moved already.
            const Station* leader = findBy(stations, &Station::ship, station.escorted);
            station.position += leader->position - cover.stations()[leader - stations.data()].position;
        }
    }
    return Cover(std::move(stations), &cover);
}

bool isCrowded(const Cover& cover)
{
    // The mod starts to push at 1.5, but so gently that it does no harm.
    constexpr double enoughRoom = 1.25;

    for (const Station& first : cover.stations()) {
        for (const Station& second : cover.stations()) {
            if (first.isSlotShip() && &first != &second && second.escorted != first.ship &&
                roomBetween(first, second) < enoughRoom)
                return true;
        }
    }
    return false;
}

std::vector<Spacing> closerSpacings(std::span<const Cover> wings, Spacing given)
{
    std::vector<Spacing> spacings;
    const int widest = (std::max(given.column, given.row) - 1) / spacingStep * spacingStep;
    for (int limit = widest; limit >= closestAdvisedSpacing; limit -= spacingStep) {
        const Spacing spacing{std::min(given.column, limit), std::min(given.row, limit)};
        if (std::ranges::any_of(wings, [&](const Cover& wing) { return isCrowded(respaced(wing, spacing)); }))
            break;
        spacings.push_back(spacing);
    }
    return spacings;
}

} // namespace echelon
