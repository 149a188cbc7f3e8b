#pragma once

#include "core/model/grid.h"
#include "core/model/scenario.h"
#include "core/model/ship_spec.h"

namespace echelon {

constexpr int maxEscorts = 6;
constexpr int maxShips = 5000;
constexpr int defaultBudget = 240; ///< DP: the most that a side gets at the game's default battle size.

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

/// What a class slot was meant for, when no ship of the fleet could fill it.
struct Vacancy {
    CombatRole role = CombatRole::Line;
    std::string hull; ///< Empty if any will do.

    bool operator==(const Vacancy&) const = default;
};

struct Slot {
    Cell cell;
    Occupant occupant;
    Tightness tightness = Tightness::Defend;
    bool isAdmiral = false;
    bool isPinned = false; ///< The tuner leaves it alone.
    std::optional<Vacancy> vacancy;
    UnknownKeys unknownKeys;

    bool operator==(const Slot&) const = default;
};

struct Wing {
    std::string name;
    std::vector<Slot> slots; ///< Sorted by cell, so that equal layouts compare equal.
    UnknownKeys unknownKeys;

    bool operator==(const Wing&) const = default;

    const Slot* slotAt(Cell cell) const;
    const Slot* slotOf(const ShipId& ship) const;
    const Slot* admiralSlot() const;
    void sortSlots();
};

struct EscortSlot {
    Occupant occupant;
    EscortRole role = EscortRole::Guard;
    UnknownKeys unknownKeys;

    bool operator==(const EscortSlot&) const = default;
};

struct EscortGroup {
    ShipId principalId;
    std::vector<EscortSlot> slots;
    UnknownKeys unknownKeys;

    bool operator==(const EscortGroup&) const = default;

    const EscortSlot* slotOf(const ShipId& ship) const;
};

/// What the mod keeps of a design, and a send replaces.
struct Formations {
    Spacing spacing;
    std::array<Wing, wingCount> wings;
    std::vector<EscortGroup> escortGroups;

    bool operator==(const Formations&) const = default;
};

/// The playthrough that a fleet was imported from. Ship ids are short counters, so they mean something
/// only there.
struct Campaign {
    std::string playerId; ///< Empty if the fleet was not imported.
    std::string playerName;
    std::optional<Formations> lastSeen; ///< What the design last saw there.
    UnknownKeys unknownKeys;

    bool operator==(const Campaign&) const = default;
};

/// Everything in a design file, as a plain value.
struct Design {
    Spacing spacing;
    WingIndex activeWing = 0;   ///< The wing that a battle starts in.
    int budget = defaultBudget; ///< DP
    /// The player or an import has chosen who deploys. Until then, only the ships that have a place fly.
    bool hasRoster = false;
    std::vector<ShipSpec> fleet;
    std::array<Wing, wingCount> wings;
    std::vector<EscortGroup> escortGroups;
    Campaign campaign;
    std::vector<Scenario> scenarios;
    UnknownKeys unknownKeys;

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
