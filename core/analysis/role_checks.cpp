#include "core/analysis/standing_checks.h"
#include "core/base/find.h"
#include "core/world/armament.h"

#include <set>

namespace echelon {
namespace {

/// The first ship of a size that neither this wing nor any group has a use for, or null.
const ShipSpec* spareShip(const Standing& standing, const Design& whole, HullSize size)
{
    std::set<std::string_view> busy;
    for (const SlotBinding& binding : standing.controller().bindings()) {
        if (binding.ship != noShip)
            busy.insert(standing.idOf(binding.ship));
    }
    for (const EscortGroup& group : whole.escortGroups) {
        busy.insert(group.principalId);
        for (const EscortSlot& slot : group.slots)
            busy.insert(slot.occupant.shipId);
    }
    return findIf(whole.fleet, [&](const ShipSpec& ship) {
        return ship.size == size && !ship.flagship && !busy.contains(ship.id);
    });
}

bool hasSomethingToFire(const ShipSpec& ship)
{
    const auto strikes = [](const Weapon& weapon) {
        return !weapon.pointDefence && weapon.ammo != 0 && roleOf(weapon) != WeaponRole::None;
    };
    return ship.isCarrier() || std::ranges::any_of(ship.weapons, strikes);
}

} // namespace

void checkClassSlots(const Standing& standing, const Design& whole, std::vector<Finding>& findings)
{
    const WingIndex wing = standing.wing();
    for (const auto& [slot, ship] : standing.controller().bindings()) {
        if (!slot->occupant.shipClass || (ship != noShip && !whole.groupOf(standing.idOf(ship))))
            continue;
        Finding finding{.kind = FindingKind::ClassSlotUnfilled,
                        .wing = wing,
                        .cell = slot->cell,
                        .moment = standing.moment(),
                        .fix = fix::ClearCell{wing, slot->cell}};
        if (ship != noShip) {
            finding.kind = FindingKind::ClassSlotTakesEscort;
            finding.ships = {standing.idOf(ship)};
            finding.leader = whole.groupOf(standing.idOf(ship))->principalId;
            if (const ShipSpec* spare = spareShip(standing, whole, *slot->occupant.shipClass))
                finding.fix = fix::NameShip{wing, slot->cell, spare->id};
        }
        findings.push_back(std::move(finding));
    }
}

void checkAdmiral(const Standing& standing, std::vector<Finding>& findings)
{
    const ShipIndex commander = standing.controller().commander();
    for (const auto& [slot, ship] : standing.controller().bindings()) {
        if (slot->isAdmiral && ship != noShip && ship != commander) {
            findings.push_back({.kind = FindingKind::AdmiralWillNotLead,
                                .ships = {standing.idOf(ship)},
                                .wing = standing.wing(),
                                .cell = slot->cell,
                                .leader = standing.idOf(commander),
                                .moment = standing.moment(),
                                .fix = fix::DismissAdmiral{standing.wing(), slot->cell}});
        }
    }
}

void checkSupports(const Standing& standing, std::vector<Finding>& findings)
{
    for (const Escort& escort : standing.controller().escorts()) {
        const EscortBinding& binding = escort.binding();
        const ShipSpec& ship = *standing.world()[binding.ship].spec;
        if (binding.role == EscortRole::Support && !hasSomethingToFire(ship)) {
            findings.push_back({.kind = FindingKind::SupportUnarmed,
                                .ships = {ship.id},
                                .leader = standing.idOf(binding.principal),
                                .moment = standing.moment(),
                                .fix = fix::MakeGuard{ship.id}});
        }
    }
}

} // namespace echelon
