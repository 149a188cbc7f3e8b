#pragma once

#include "core/model/fitting.h"

// Wings and escorts apart from any fleet, as they travel between players.
namespace echelon {

struct LayoutSlot {
    Cell cell;
    Tightness tightness = Tightness::Defend;
    bool isAdmiral = false;
    std::optional<int> ship;                ///< In Layout::ships. None for a class slot.
    HullSize shipClass = HullSize::Frigate; ///< Of a class slot.

    bool operator==(const LayoutSlot&) const = default;
};

struct LayoutEscort {
    int ship = 0;
    EscortRole role = EscortRole::Guard;

    bool operator==(const LayoutEscort&) const = default;
};

struct LayoutGroup {
    int escorted = 0;
    std::vector<LayoutEscort> escorts;

    bool operator==(const LayoutGroup&) const = default;
};

struct Layout {
    Spacing spacing;
    std::vector<Wish> ships;
    /// One wing alone, or all nine of a whole design. Each is sorted by cell.
    std::vector<std::vector<LayoutSlot>> wings;
    std::vector<LayoutGroup> groups;
    WingIndex activeWing = 0;

    bool operator==(const Layout&) const = default;

    bool isOneWing() const { return wings.size() == 1; }
    bool isEmpty() const;
};

/// These leave out a slot that names a ship which the fleet lacks.
Layout layoutOf(const Design& design);
Layout layoutOf(const Design& design, std::span<const Slot> wing);

/// The slots of a layout's first wing, filled from `ships` or else open.
std::vector<Slot> fittedSlots(const Layout& layout, std::span<const ShipSpec* const> ships);

std::optional<WingIndex> firstEmptyWing(const Design& design);

/// What came of adopt().
struct Adoption {
    std::optional<WingIndex> wing; ///< None for a whole design.
    int filledSlots = 0;
    int openSlots = 0;
    int missingEscorts = 0;
    /// The layout's, if it was not taken because that would have changed the other wings.
    std::optional<Spacing> otherSpacing;
};

/// Fits a layout to the design's deployed warships. One wing replaces `wing` and leaves the escort groups
/// their ships. A whole design replaces all wings and groups.
Adoption adopt(Design& design, const Layout& layout, WingIndex wing);

} // namespace echelon
