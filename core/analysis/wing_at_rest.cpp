#include "core/analysis/wing_at_rest.h"

namespace echelon {

WingAtRest::WingAtRest(const Design& design, WingIndex wing, RuleSet rules)
    : m_wing(wing)
    , m_start(design, {.startWing = wing}, {.rules = rules})
{
}

std::vector<ShipPair> WingAtRest::overlaps() const
{
    Contacts contacts;
    contacts.update(world());
    std::vector<ShipPair> pairs(contacts.touching().begin(), contacts.touching().end());
    std::ranges::stable_sort(pairs, {}, [&](ShipPair pair) {
        return gapBetween(world().body(pair.first), world().body(pair.second));
    });
    return pairs;
}

Moment WingAtRest::moment(double seconds, const std::optional<PlayerAction>& action) const
{
    Moment moment{.scenario = {.startWing = m_wing}, .step = stepsIn(seconds)};
    if (action)
        moment.scenario.cues.push_back({0, *action});
    return moment;
}

std::optional<Fix> WingAtRest::moveToFreeCell(const SlotShip& slotShip,
                                              const std::function<bool(Offset)>& suits) const
{
    const Ship& ship = world()[slotShip.ship];
    const Ship& commander = world()[controller().commander()];
    const auto pointOf = [&](Cell cell) { return commander.pointAt(stationOffset(cell, design().spacing)); };
    const auto isFree = [&](Cell cell) {
        const auto isInTheWay = [&, point = pointOf(cell)](const Ship& other) {
            return &other != &ship &&
                   lengthSquared(other.position - point) < squared(other.radius + ship.radius);
        };
        return !design().wings[m_wing].slotAt(cell) &&
               (!suits || suits(stationOffset(cell, design().spacing))) &&
               std::ranges::none_of(world().ships, isInTheWay);
    };

    const Cell from = slotShip.slot->cell;
    auto cells = allCells;
    std::ranges::stable_sort(cells, {},
                             [&](Cell cell) { return lengthSquared(pointOf(cell) - pointOf(from)); });
    const auto found = std::ranges::find_if(cells, isFree);
    return found == cells.end() ? std::nullopt : std::optional<Fix>(fix::MoveSlot{m_wing, from, *found});
}

} // namespace echelon
