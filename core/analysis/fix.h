#pragma once

#include "core/model/design.h"

#include <variant>

namespace echelon {

/// The edits that findings offer. They are values, so that they can be worded and compared.
namespace fix {

struct ClearCell {
    WingIndex wing = 0;
    Cell cell;

    bool operator==(const ClearCell&) const = default;
};

struct MoveSlot {
    WingIndex wing = 0;
    Cell from;
    Cell to;

    bool operator==(const MoveSlot&) const = default;
};

/// Puts a named ship in a class slot.
struct NameShip {
    WingIndex wing = 0;
    Cell cell;
    ShipId ship;

    bool operator==(const NameShip&) const = default;
};

struct DismissAdmiral {
    WingIndex wing = 0;
    Cell cell;

    bool operator==(const DismissAdmiral&) const = default;
};

/// Sets these cells to DEFEND.
struct Loosen {
    WingIndex wing = 0;
    std::vector<Cell> cells;

    bool operator==(const Loosen&) const = default;
};

struct SetSpacing {
    Spacing spacing;

    bool operator==(const SetSpacing&) const = default;
};

struct MakeFlagship {
    ShipId ship;

    bool operator==(const MakeFlagship&) const = default;
};

struct MakeGuard {
    ShipId ship;

    bool operator==(const MakeGuard&) const = default;
};

struct LeaveWings {
    ShipId ship;

    bool operator==(const LeaveWings&) const = default;
};

/// Removes every mention of an id that the fleet lacks.
struct ForgetShip {
    ShipId ship;

    bool operator==(const ForgetShip&) const = default;
};

/// Removes the escort slots that name no ship.
struct DropNamelessEscorts {
    bool operator==(const DropNamelessEscorts&) const = default;
};

} // namespace fix

using Fix = std::variant<fix::ClearCell, fix::MoveSlot, fix::NameShip, fix::DismissAdmiral, fix::Loosen,
                         fix::SetSpacing, fix::MakeFlagship, fix::MakeGuard, fix::LeaveWings, fix::ForgetShip,
                         fix::DropNamelessEscorts>;

/// Breaks no rule, even in a design that has changed since the fix was offered.
void applyFix(Design& design, const Fix& chosen);

} // namespace echelon
