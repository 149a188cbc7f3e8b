#include "core/model/fleet_edits.h"

#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/scenario_edits.h"
#include "core/model/unique_names.h"
#include "core/model/wing_edits.h"

namespace echelon {
namespace {

/// "Kestrel 2" gives "Kestrel", so that its copy is "Kestrel 3".
std::string withoutNumber(const std::string& name)
{
    const std::size_t end = name.find_last_not_of("0123456789");
    return end != std::string::npos && name[end] == ' ' ? name.substr(0, end) : name;
}

} // namespace

ShipId addShip(Design& design, ShipSpec pattern)
{
    if (design.fleet.size() >= maxShips)
        return {};

    std::unordered_set<std::string> ids;
    std::unordered_set<std::string> names;
    for (const ShipSpec& ship : design.fleet) {
        ids.insert(ship.id);
        names.insert(ship.name);
    }
    // A new ship must not inherit the slots of one that the fleet has lost.
    for (const auto& named : assignments(design))
        ids.insert(named.first);
    for (const Scenario& scenario : design.scenarios) {
        for (const auto& used : {scenario.ownIds(), scenario.namedIds()})
            ids.insert(used.begin(), used.end());
    }

    pattern.origin = ShipOrigin::AddedByHand;
    pattern.id = firstFree("ship-", 1, ids);
    if (!pattern.name.empty() && names.contains(pattern.name))
        pattern.name = firstFree(withoutNumber(pattern.name) + ' ', 2, names);
    pattern.flagship = design.fleet.empty();
    return design.fleet.emplace_back(std::move(pattern)).id;
}

void removeShip(Design& design, const ShipId& ship)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the argument may live in what is erased.
    const ShipId id = ship;
    removeFromWings(design, id);
    leaveGroup(design, id);
    for (Scenario& scenario : design.scenarios)
        forgetShip(scenario, id);
    std::erase_if(design.fleet, [&](const ShipSpec& spec) { return spec.id == id; });
}

void setFlagship(Design& design, const ShipId& ship)
{
    for (ShipSpec& spec : design.fleet)
        spec.flagship = spec.id == ship;
}

} // namespace echelon
