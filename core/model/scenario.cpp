#include "core/model/scenario.h"

namespace echelon {

Offset HostileGroup::stationOf(std::size_t member) const
{
    if (member == 0)
        return {};
    const double middle = (gridCells - 1) / 2.0;
    const Cell cell = ships[member].cell;
    return {(middle - cell.row) * spacing, (cell.col - middle) * spacing};
}

Vec2 HostileGroup::startOf(std::size_t member) const
{
    return position + fromOffset(stationOf(member), unitAt(facing));
}

int Scenario::hostileCount() const
{
    std::size_t count = 0;
    for (const HostileGroup& group : groups)
        count += group.ships.size();
    return static_cast<int>(count);
}

std::vector<ShipId> Scenario::ownIds() const
{
    std::vector<ShipId> ids;
    for (const HostileGroup& group : groups) {
        for (const Hostile& hostile : group.ships)
            ids.push_back(hostile.spec.id);
    }
    for (const Base& base : bases)
        ids.push_back(base.spec.id);
    return ids;
}

std::vector<ShipId> Scenario::namedIds() const
{
    std::vector<ShipId> ids;
    forEachPlan(*this, [&](const ShipId& id, const AttackPlan& plan) {
        ids.push_back(id);
        for (const auto target : planTargets) {
            if (!(plan.*target).empty())
                ids.push_back(plan.*target);
        }
    });
    return ids;
}

const AttackPlan* Scenario::planOf(const ShipId& ship) const
{
    const AttackPlan* found = nullptr;
    forEachPlan(*this, [&](const ShipId& id, const AttackPlan& plan) {
        if (!found && id == ship)
            found = &plan;
    });
    return found;
}

} // namespace echelon
