#include "core/planning/fill_shape.h"

#include "core/analysis/cover.h"
#include "core/base/find.h"
#include "core/model/escort_edits.h"
#include "core/planning/seating.h"

#include <deque>
#include <set>

namespace echelon {
namespace {

/// The first drawing that puts the fewest carriers and missile ships in front, with its seating.
std::pair<SeatingRules, Seating> plainestSeating(const Company& company, Shape shape)
{
    std::optional<std::pair<SeatingRules, Seating>> best;
    std::size_t fewest = 0;
    for (std::vector<ShapePlace>& places : shapeVariants(shape, company.needs())) {
        SeatingRules seats(company, std::move(places));
        Seating seating = seats.best();
        const std::size_t exposed = Cover(seats.stationsOf(seating)).softShipsInFront().size();
        if (!best || exposed < fewest) {
            best.emplace(std::move(seats), std::move(seating));
            fewest = exposed;
        }
        if (fewest == 0)
            break;
    }
    return std::move(*best);
}

std::optional<Cell> cellElsewhere(const Design& design, WingIndex wing, const Occupant& occupant)
{
    for (WingIndex other = 0; other < wingCount && occupant.isNamed(); ++other) {
        if (const Slot* slot = other != wing ? design.wings[other].slotOf(occupant.shipId) : nullptr)
            return slot->cell;
    }
    return std::nullopt;
}

void layOut(Design& design, WingIndex wing, Shape shape, std::vector<Slot> slots)
{
    Company company{.commander = design.flagship(), .spacing = design.spacing};
    std::vector<Slot> laidOut;
    const Slot* leader = findIf(slots, [&](const Slot& slot) {
        return company.commander ? slot.occupant.shipId == company.commander->id : slot.isAdmiral;
    });
    if (leader) {
        company.commander = design.ship(leader->occupant.shipId);
        laidOut.emplace_back(*leader).cell = centreCell;
        slots.erase(slots.begin() + (leader - slots.data()));
    }
    if (company.commander)
        company.blocked = cellsBlockedByEscorts(design, *company.commander);
    // A ship in an escort's way is better than a slot lost.
    if (slots.size() > company.room())
        company.blocked.clear();
    slots.resize(std::min(slots.size(), company.room()));

    std::deque<ShipSpec> standIns;
    for (const Slot& slot : slots) {
        const ShipSpec* ship = design.ship(slot.occupant.shipId);
        if (!ship) {
            ship = &standIns.emplace_back(
                ShipSpec{.size = slot.occupant.shipClass.value_or(HullSize::Frigate),
                         .chosenRole = slot.vacancy ? std::optional(slot.vacancy->role) : std::nullopt});
        }
        company.ships.emplace_back(*ship).elsewhere = cellElsewhere(design, wing, slot.occupant);
    }

    const auto [seats, seating] = plainestSeating(company, shape);
    for (std::size_t place = 0; place < seating.size(); ++place)
        laidOut.emplace_back(slots[seating[place]]).cell = seats.places()[place].cell;
    design.wings[wing].slots = std::move(laidOut);
    design.wings[wing].sortSlots();
}

} // namespace

std::vector<ShipId> shipsForWings(const Design& design)
{
    std::vector<ShipId> ships;
    for (const ShipSpec& ship : design.fleet) {
        if (ship.deployed && !ship.flagship && !ship.lost && !ship.mothballed &&
            combatRoleOf(ship) != CombatRole::Civilian && !design.groupOf(ship.id))
            ships.push_back(ship.id);
    }
    return ships;
}

void fillShape(Design& design, WingIndex wing, Shape shape, std::span<const ShipId> ships)
{
    const std::set<std::string_view> wanted(ships.begin(), ships.end());
    std::vector<const ShipSpec*> chosen;
    for (const ShipSpec& ship : design.fleet) {
        if (!ship.flagship && wanted.contains(ship.id))
            chosen.push_back(&ship);
    }
    if (chosen.empty())
        return;
    std::ranges::stable_sort(chosen, std::greater(), &ShipSpec::dp);
    chosen.resize(std::min(chosen.size(), allCells.size() - 1));

    std::vector<Slot> slots;
    for (const ShipSpec* ship : chosen) {
        if (const Slot* old = design.wings[wing].slotOf(ship->id)) {
            slots.push_back(*old);
        } else {
            slots.emplace_back().occupant.shipId = ship->id;
            slots.back().tightness = tightnessFor(combatRoleOf(*ship), shape);
        }
        leaveGroup(design, ship->id);
    }
    layOut(design, wing, shape, std::move(slots));
}

void reshapeWing(Design& design, WingIndex wing, Shape shape)
{
    layOut(design, wing, shape, design.wings[wing].slots);
}

} // namespace echelon
