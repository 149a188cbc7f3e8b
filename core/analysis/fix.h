#pragma once

#include "core/model/design.h"

#include <variant>

namespace echelon {

/// The edits that findings offer. They are values, so that they can be worded.
namespace fix {

struct ClearCells {
    WingIndex wing = 0;
    std::vector<Cell> cells;
};

struct ClearInWings {
    std::vector<ClearCells> wings;
};

struct Move {
    Cell from;
    Cell to; ///< A slot that is there takes the other's place.
};

/// One after another.
struct MoveSlots {
    WingIndex wing = 0;
    std::vector<Move> moves;
};

/// Puts a named ship in a class slot.
struct NameShip {
    WingIndex wing = 0;
    Cell cell;
    ShipId ship;
};

struct DismissAdmiral {
    WingIndex wing = 0;
    Cell cell;
};

struct SetTightness {
    WingIndex wing = 0;
    std::vector<Cell> cells;
    Tightness tightness = Tightness::Defend;
};

struct SetSpacing {
    Spacing spacing;
};

struct MakeFlagship {
    ShipId ship;
};

struct SetEscortRole {
    std::vector<ShipId> ships;
    EscortRole role = EscortRole::Guard;
};

struct LeaveGroup {
    std::vector<ShipId> ships;
};

struct LeaveWings {
    ShipId ship;
};

/// Takes ships off the roster.
struct StayHome {
    std::vector<ShipId> ships;
    bool leavesWings = false;
};

/// Gives each lost ship's places to a ship of its role, or leaves them open.
struct ReplaceLostShips {};

/// Removes every mention of an id that the fleet lacks.
struct ForgetShip {
    ShipId ship;
};

/// Removes the escort slots that name no ship.
struct DropNamelessEscorts {};

} // namespace fix

using Fix = std::variant<fix::ClearCells, fix::ClearInWings, fix::MoveSlots, fix::NameShip,
                         fix::DismissAdmiral, fix::SetTightness, fix::SetSpacing, fix::MakeFlagship,
                         fix::SetEscortRole, fix::LeaveGroup, fix::LeaveWings, fix::StayHome,
                         fix::ReplaceLostShips, fix::ForgetShip, fix::DropNamelessEscorts>;

void applyMove(Wing& wing, fix::Move move);

/// Breaks no rule, even in a design that has changed since the fix was offered.
void applyFix(Design& design, const Fix& chosen);

} // namespace echelon
