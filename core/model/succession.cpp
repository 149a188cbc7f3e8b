#include "core/model/succession.h"

#include "core/base/find.h"
#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/fitting.h"
#include "core/model/fleet_edits.h"
#include "core/model/roster.h"
#include "core/model/scenario_edits.h"
#include "core/model/wing_edits.h"

namespace echelon {
namespace {

void applyNewId(ShipId& id, const NewIds& newIds)
{
    if (const auto found = newIds.find(id); found != newIds.end())
        id = found->second;
}

/// Those in no wing and no escort group.
std::vector<const ShipSpec*> spareShips(const Design& design)
{
    const auto assigned = assignments(design);
    std::vector<const ShipSpec*> spare;
    for (const ShipSpec& ship : design.fleet) {
        if (!assigned.contains(ship.id))
            spare.push_back(&ship);
    }
    return spare;
}

/// The spare ship at home that best suits the place, of those that the budget has room for, or null.
const ShipSpec* bestReserve(const Design& design, const ShipSpec& ship)
{
    const double room = design.budget - deployedDp(design);
    std::vector<ShipSpec> calledUp;
    for (const ShipSpec* spare : spareShips(design)) {
        if (!spare->deployed && spare->dp <= room && spare->id != ship.id)
            calledUp.emplace_back(*spare).deployed = true;
    }
    std::vector<const ShipSpec*> offered(calledUp.size());
    std::ranges::transform(calledUp, offered.begin(), [](const ShipSpec& each) { return &each; });
    const ShipSpec* best = matchByRole(std::array{wishFor(ship)}, offered).front();
    return best ? design.ship(best->id) : nullptr;
}

} // namespace

void renameInScenario(Scenario& scenario, const NewIds& newIds)
{
    for (Base& base : scenario.bases)
        applyNewId(base.spec.id, newIds);
    forEachPlan(scenario, [&](ShipId& owner, AttackPlan& plan) {
        applyNewId(owner, newIds);
        for (const auto target : planTargets) {
            applyNewId(plan.*target, newIds);
            // A successor may have been aimed at the ship that it replaces.
            if (plan.*target == owner)
                (plan.*target).clear();
        }
    });
}

void renameShips(Design& design, const NewIds& newIds)
{
    for (Wing& wing : design.wings) {
        for (Slot& slot : wing.slots)
            applyNewId(slot.occupant.shipId, newIds);
    }
    for (EscortGroup& group : design.escortGroups) {
        applyNewId(group.principalId, newIds);
        for (EscortSlot& slot : group.slots)
            applyNewId(slot.occupant.shipId, newIds);
    }
    for (Scenario& scenario : design.scenarios)
        renameInScenario(scenario, newIds);
}

std::set<ShipId> namedShips(const Design& design)
{
    std::set<ShipId> named;
    for (const auto& [id, assignment] : assignments(design))
        named.insert(id);
    for (const Scenario& scenario : design.scenarios) {
        for (const ShipId& id : scenario.namedIds()) {
            if (design.ship(id))
                named.insert(id);
        }
    }
    return named;
}

NewIds matchShips(const Design& design, const std::set<ShipId>& ids, std::span<const ShipSpec* const> ships)
{
    std::vector<const ShipSpec*> wanted;
    std::vector<Wish> wishes;
    for (const ShipSpec& ship : design.fleet) {
        if (ids.contains(ship.id)) {
            wanted.push_back(&ship);
            wishes.push_back(wishFor(ship));
        }
    }
    const auto matches = matchByRole(wishes, ships);
    NewIds newIds;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (matches[index])
            newIds[wanted[index]->id] = matches[index]->id;
    }
    return newIds;
}

void openSlotsOf(Design& design, const ShipSpec& ship)
{
    for (Wing& wing : design.wings) {
        if (Slot* slot =
                findIf(wing.slots, [&](const Slot& held) { return held.occupant.shipId == ship.id; }))
            leaveOpen(*slot, wishFor(ship));
    }
}

std::vector<ShipId> lostShips(const Design& design)
{
    std::vector<ShipId> lost;
    for (const ShipId& id : namedShips(design)) {
        if (const ShipSpec* ship = design.ship(id); !ship || ship->lost)
            lost.push_back(id);
    }
    return lost;
}

void replaceShip(Design& design, const ShipId& ship, const ShipId& successor)
{
    if (ship == successor || !design.ship(successor) || !namedShips(design).contains(ship))
        return;
    // The arguments may live in slots that are about to change.
    const NewIds newIds{{ship, successor}};
    const auto& [oldId, newId] = *newIds.begin();

    const auto isSuccessor = [&id = newId](const auto& slot) { return slot.occupant.shipId == id; };
    if (design.groupOf(oldId))
        removeFromWings(design, newId);
    for (Wing& wing : design.wings) {
        if (wing.slotOf(oldId))
            std::erase_if(wing.slots, isSuccessor);
    }
    // A principal that takes an escort's place in its own group would end the group; it only loses the
    // escort.
    if (const EscortGroup* led = design.groupLedBy(newId); led && led->slotOf(oldId))
        leaveGroup(design, oldId);
    else
        leaveGroup(design, newId);
    for (Scenario& scenario : design.scenarios) {
        if (scenario.planOf(oldId))
            clearPlan(scenario, newId);
    }

    renameShips(design, newIds);
    std::erase_if(design.fleet, [&id = oldId](const ShipSpec& spec) { return spec.lost && spec.id == id; });
}

const ShipSpec* bestSuccessor(const Design& design, const ShipSpec& ship)
{
    std::vector<const ShipSpec*> spare = spareShips(design);
    std::erase(spare, design.ship(ship.id));
    const ShipSpec* best = matchByRole(std::array{wishFor(ship)}, spare).front();
    return best ? best : bestReserve(design, ship);
}

std::vector<Replacement> replaceLostShips(Design& design)
{
    const std::vector<ShipId> lost = lostShips(design);
    const NewIds successors = matchShips(design, {lost.begin(), lost.end()}, spareShips(design));
    std::vector<Replacement> replacements;
    for (const ShipId& id : lost) {
        if (const ShipSpec* ship = design.ship(id))
            replacements.push_back({*ship, successors.contains(id) ? successors.at(id) : ShipId()});
    }
    // The dearest has first pick of the ships at home.
    std::ranges::stable_sort(replacements, std::greater(),
                             [](const Replacement& each) { return each.lost.dp; });
    for (Replacement& replacement : replacements) {
        const bool needsReserve = replacement.successor.empty() && replacement.lost.deployed;
        if (const ShipSpec* reserve = needsReserve ? bestReserve(design, replacement.lost) : nullptr) {
            replacement.successor = reserve->id;
            setDeployed(design, reserve->id, true);
        }
        if (!replacement.successor.empty()) {
            replaceShip(design, replacement.lost.id, replacement.successor);
            continue;
        }
        openSlotsOf(design, replacement.lost);
        if (!namedShips(design).contains(replacement.lost.id))
            removeShip(design, replacement.lost.id);
    }
    fillOpenSlots(design);
    return replacements;
}

} // namespace echelon
