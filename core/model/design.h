#pragma once

#include "core/model/geometry.h"
#include "core/model/ship_spec.h"

#include <compare>

namespace echelon {

constexpr int wingCount = 9;
constexpr int gridSize = 7;
constexpr int maxEscorts = 6;
constexpr int maxShips = 5000;
constexpr int minSpacing = 300;
constexpr int maxSpacing = 4000;
constexpr int defaultSpacing = 1500;

/// Counts from 0. Files and players count wings from 1.
using WingIndex = int;

/// Row 0 is the front and column 0 is to port. Cells sort as they are read, row by row.
struct Cell {
    int row = 0;
    int col = 0;

    auto operator<=>(const Cell&) const = default;

    constexpr bool isOnGrid() const { return row >= 0 && row < gridSize && col >= 0 && col < gridSize; }
};

constexpr auto allCells = [] {
    std::array<Cell, std::size_t{gridSize} * gridSize> cells;
    for (int index = 0; index < gridSize * gridSize; ++index)
        cells[index] = {index / gridSize, index % gridSize};
    return cells;
}();

/// The commander flies here, whichever cell names it.
constexpr Cell centreCell{3, 3};

struct Spacing {
    int column = defaultSpacing; ///< su
    int row = defaultSpacing;    ///< su

    bool operator==(const Spacing&) const = default;
};

/// Where a cell's station lies from the commander.
constexpr Offset stationOffset(Cell cell, Spacing spacing)
{
    return {static_cast<double>((centreCell.row - cell.row) * spacing.row),
            static_cast<double>((cell.col - centreCell.col) * spacing.column)};
}

enum class Tightness : std::uint8_t { Defend, Hold, Lock };

constexpr auto enumKeys(Tightness /*tag*/)
{
    return keyList("DEFEND", "HOLD", "LOCK");
}

enum class EscortRole : std::uint8_t { Guard, Support, Brawler, VanillaEscort };

constexpr auto enumKeys(EscortRole /*tag*/)
{
    return keyList("GUARD", "SUPPORT", "BRAWLER", "VANILLA_ESCORT");
}

/// Who fills a slot: a named ship or any ship of a class. Both or neither breaks a rule, but must be
/// representable, since a faulty file opens whole.
struct Occupant {
    ShipId shipId;
    std::optional<HullSize> shipClass;

    bool operator==(const Occupant&) const = default;

    bool isNamed() const { return !shipId.empty(); }
};

struct Slot {
    Cell cell;
    Occupant occupant;
    Tightness tightness = Tightness::Defend;
    bool isAdmiral = false;
    ForeignKeys foreignKeys;

    bool operator==(const Slot&) const = default;
};

struct Wing {
    std::string name;
    std::vector<Slot> slots; ///< Sorted by cell, so that equal layouts compare equal.
    ForeignKeys foreignKeys;

    bool operator==(const Wing&) const = default;

    const Slot* slotAt(Cell cell) const;
    const Slot* slotOf(const ShipId& ship) const;
    const Slot* admiralSlot() const;
    void sortSlots();
};

struct EscortSlot {
    Occupant occupant;
    EscortRole role = EscortRole::Guard;
    ForeignKeys foreignKeys;

    bool operator==(const EscortSlot&) const = default;
};

struct EscortGroup {
    ShipId principalId;
    std::vector<EscortSlot> slots;
    ForeignKeys foreignKeys;

    bool operator==(const EscortGroup&) const = default;

    const EscortSlot* slotOf(const ShipId& ship) const;
};

/// The playthrough that a fleet was imported from. Ship ids are short counters, so they mean something
/// only there.
struct Campaign {
    std::string playerId; ///< Empty if the fleet was not imported.
    std::string playerName;
    ForeignKeys foreignKeys;

    bool operator==(const Campaign&) const = default;
};

/// Everything in a design file, as a plain value.
struct Design {
    Spacing spacing;
    WingIndex activeWing = 0; ///< The wing that a battle starts in.
    std::vector<ShipSpec> fleet;
    std::array<Wing, wingCount> wings;
    std::vector<EscortGroup> escortGroups;
    Campaign campaign;
    ForeignKeys foreignKeys;

    bool operator==(const Design&) const = default;

    const ShipSpec* ship(const ShipId& id) const;
    ShipSpec* ship(const ShipId& id);
    const ShipSpec* flagship() const;
    const EscortGroup* groupLedBy(const ShipId& principal) const;
    /// The group in which the ship is the principal or an escort.
    const EscortGroup* groupOf(const ShipId& id) const;
    /// The wings that hold a slot, in order.
    std::vector<WingIndex> usedWings() const;
};

} // namespace echelon
