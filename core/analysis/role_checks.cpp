#include "core/analysis/rest_checks.h"
#include "core/base/find.h"
#include "core/world/armament.h"

#include <set>

namespace echelon {
namespace {

/// The first ship of a size that neither this wing nor any group has a use for, or null.
const ShipSpec* spareShip(const WingAtRest& atRest, const Design& whole, HullSize size)
{
    std::set<std::string_view> busy;
    for (const SlotBinding& binding : atRest.controller().bindings()) {
        if (binding.ship != noShip)
            busy.insert(atRest.idOf(binding.ship));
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

void checkClassSlots(const WingAtRest& atRest, const Design& whole, std::vector<Finding>& findings)
{
    const WingIndex wing = atRest.wing();
    for (const auto& [slot, ship] : atRest.controller().bindings()) {
        if (!slot->occupant.shipClass || (ship != noShip && !whole.groupOf(atRest.idOf(ship))))
            continue;
        Finding finding{.kind = FindingKind::ClassSlotUnfilled,
                        .wing = wing,
                        .cell = slot->cell,
                        .moment = atRest.moment(),
                        .fix = fix::ClearCell{wing, slot->cell}};
        if (ship != noShip) {
            finding.kind = FindingKind::ClassSlotTakesEscort;
            finding.ships = {atRest.idOf(ship)};
            finding.leader = whole.groupOf(atRest.idOf(ship))->principalId;
            if (const ShipSpec* spare = spareShip(atRest, whole, *slot->occupant.shipClass))
                finding.fix = fix::NameShip{wing, slot->cell, spare->id};
        }
        findings.push_back(std::move(finding));
    }
}

void checkAdmiral(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    const ShipIndex commander = atRest.controller().commander();
    for (const auto& [slot, ship] : atRest.controller().bindings()) {
        if (slot->isAdmiral && ship != noShip && ship != commander) {
            findings.push_back({.kind = FindingKind::AdmiralWillNotLead,
                                .ships = {atRest.idOf(ship)},
                                .wing = atRest.wing(),
                                .cell = slot->cell,
                                .leader = atRest.idOf(commander),
                                .moment = atRest.moment(),
                                .fix = fix::DismissAdmiral{atRest.wing(), slot->cell}});
        }
    }
}

void checkSupports(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    for (const Escort& escort : atRest.controller().escorts()) {
        const EscortBinding& binding = escort.binding();
        const ShipSpec& ship = *atRest.world()[binding.ship].spec;
        if (binding.role == EscortRole::Support && !hasSomethingToFire(ship)) {
            findings.push_back({.kind = FindingKind::SupportUnarmed,
                                .ships = {ship.id},
                                .leader = atRest.idOf(binding.principal),
                                .moment = atRest.moment(),
                                .fix = fix::MakeGuard{ship.id}});
        }
    }
}

} // namespace echelon
