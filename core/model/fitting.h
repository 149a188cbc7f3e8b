#pragma once

#include "core/model/design.h"

#include <span>

// The one way in which a ship is chosen for a place that was meant for another.
namespace echelon {

/// What a place asks for.
struct Wish {
    CombatRole role = CombatRole::Line;
    HullSize size = HullSize::Frigate;
    std::string hull; ///< Empty if any will do.
    bool isFlagship = false;

    bool operator==(const Wish&) const = default;
};

Wish wishFor(const ShipSpec& ship);
/// None unless the slot is open.
std::optional<Wish> wishOf(const Slot& slot);
/// Makes the slot a class slot that remembers what it wants.
void leaveOpen(Slot& slot, const Wish& wish);

constexpr std::size_t longestHullKey = 16;
constexpr std::string_view hullKeyLetters = "abcdefghijklmnopqrstuvwxyz0123456789_#";

/// The form in which hulls are compared and travel in a code: the id in lower case, or "#" and a hash for
/// one that is too long or has other letters. A key is its own key.
std::string hullKey(std::string_view hull);

/// For each wish one of the deployed warships, or null: by role, then hull, then size. A gun ship may stand
/// in for another kind of gun ship, and carriers and missile ships for each other, if their sizes are close.
/// The flagship takes only a flagship's place, since a slot that names it binds nothing.
std::vector<const ShipSpec*> matchByRole(std::span<const Wish> wishes,
                                         std::span<const ShipSpec* const> ships);

/// The ships that are in no escort group and not in `wing`.
std::vector<const ShipSpec*> shipsFreeFor(const Design& design, const Wing& wing);

/// Gives each wing's open slots the ships that suit them and are free for it.
void fillOpenSlots(Design& design);
int countOpenSlots(const Wing& wing);

} // namespace echelon
