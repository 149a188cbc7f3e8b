#pragma once

#include "core/analysis/fix.h"
#include "core/model/rules.h"
#include "core/model/scenario.h"

namespace echelon {

/// The kinds of finding, each with its own facts. `key` is its name in `validate`'s JSON. To add one, list it
/// in Problem, find it in a check, and word it in core/text/finding_text.cpp.
namespace problem {

struct BrokenRule {
    static constexpr std::string_view key = "broken-rule";
    Breach breach;
};

// The roster.

struct OverBudget {
    static constexpr std::string_view key = "over-budget";
    double dp = 0;
    int budget = 0;
};

struct LostShip {
    static constexpr std::string_view key = "lost-ship";
};

struct CivilianInWing {
    static constexpr std::string_view key = "civilian-in-wing";
};

// A wing's slots.

struct ClassSlotUnfilled {
    static constexpr std::string_view key = "class-slot-unfilled";
    int slotCount = 0;
};

struct ClassSlotTakesEscort {
    static constexpr std::string_view key = "class-slot-takes-escort";
    ShipId escorted; ///< The ship itself, if it leads the group.
};

struct AdmiralWillNotLead {
    static constexpr std::string_view key = "admiral-will-not-lead";
    ShipId commander;
};

// A wing's cover.

struct SoftShipInFront {
    static constexpr std::string_view key = "soft-ship-in-front";
};

/// The ship that loses the most comes first.
struct GunsBlocked {
    static constexpr std::string_view key = "guns-blocked";
    ShipId blocker;
    double share = 0; ///< Of that ship's fire ahead.
};

struct OpenFlank {
    static constexpr std::string_view key = "open-flank";
    bool isPort = false;
    double fire = 0; ///< Damage per second.
    double otherFlankFire = 0;
};

struct EscortPackageOutOfReach {
    static constexpr std::string_view key = "escort-package-out-of-reach";
};

// The spacing.

struct TooFarApart {
    static constexpr std::string_view key = "too-far-apart";
    double fireShare = 1; ///< The fire all round, as a share of what it would be after the fix.
};

/// The worst pair comes first.
struct StationsTooClose {
    static constexpr std::string_view key = "stations-too-close";
    double apart = 0;  ///< su
    double needed = 0; ///< su
    ShipId escorted;   ///< Set if they are escorts of this ship.
};

/// The escort comes first, and then the ship of the cell.
struct EscortOnCell {
    static constexpr std::string_view key = "escort-on-cell";
};

/// The slowest comes first.
struct LagsInTurn {
    static constexpr std::string_view key = "lags-in-turn";
    double seconds = 0; ///< That it needs to regain its station.
};

// Escorts.

struct EscortTooSlow {
    static constexpr std::string_view key = "too-slow";
    ShipId escorted;
    double speed = 0; ///< su/s, as the game lists it.
    double escortedSpeed = 0;
};

struct SupportUnarmed {
    static constexpr std::string_view key = "support-unarmed";
    ShipId escorted;
};

// Those that take flying. The pair that hits first comes first.

/// For every switch together. The finding's wings and moment are those of the worst.
struct SwitchCollides {
    static constexpr std::string_view key = "switch-collides";
    int hullHits = 0;
    int nearMisses = 0;
};

struct TurnCollides {
    static constexpr std::string_view key = "turn-collides";
    int hullHits = 0;
    int nearMisses = 0;
};

struct NeverSettles {
    static constexpr std::string_view key = "never-settles";
    double seconds = 0; ///< That were flown.
};

struct SwitchesNotFlown {
    static constexpr std::string_view key = "switches-not-flown";
    int leftOut = 0;
    int switches = 0;
};

} // namespace problem

using Problem =
    std::variant<problem::BrokenRule, problem::OverBudget, problem::LostShip, problem::CivilianInWing,
                 problem::ClassSlotUnfilled, problem::ClassSlotTakesEscort, problem::AdmiralWillNotLead,
                 problem::SoftShipInFront, problem::GunsBlocked, problem::OpenFlank,
                 problem::EscortPackageOutOfReach, problem::TooFarApart, problem::StationsTooClose,
                 problem::EscortOnCell, problem::LagsInTurn, problem::EscortTooSlow, problem::SupportUnarmed,
                 problem::SwitchCollides, problem::TurnCollides, problem::NeverSettles,
                 problem::SwitchesNotFlown>;

/// Where the preview shows a finding.
struct Moment {
    Scenario scenario;
    int step = 0;

    bool operator==(const Moment&) const = default;
};

/// Something that will go wrong in battle.
struct Finding {
    Problem problem;
    std::vector<ShipId> ships;
    std::optional<WingIndex> fromWing; ///< Set if it happens in the switch from there to `wing`.
    std::optional<WingIndex> wing;     ///< None if it concerns no wing, or several.
    std::optional<Cell> cell;
    double cost = 0;              ///< Roughly the DP that it wastes or puts at risk. It only orders findings.
    std::optional<Moment> moment; ///< None if it shows with the wing at rest.
    std::optional<Fix> fix;

    template <class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&problem);
    }

    std::string_view key() const;
    Severity severity() const;
    /// It reports the same trouble, though its figures and its fix may have changed with an edit.
    bool isSameAs(const Finding& other) const;
};

/// Broken rules first, and then the costliest.
bool comesBefore(const Finding& first, const Finding& second);

} // namespace echelon
