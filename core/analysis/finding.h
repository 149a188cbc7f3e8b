#pragma once

#include "core/analysis/fix.h"
#include "core/model/rules.h"
#include "core/model/scenario.h"

namespace echelon {

/// The comments say what a finding's `ships`, `amount` and `limit` hold.
enum class FindingKind : std::uint8_t {
    BrokenRule,
    StationsTooClose,     ///< The worst pair first; how far apart they are and need to be, su.
    TooSlow,              ///< The slowest first; its speed and its leader's, su/s.
    LagsInTurn,           ///< How long it takes to regain its station, and how long it may, s.
    ClassSlotUnfilled,    ///< No ship.
    ClassSlotTakesEscort, ///< An escort or a principal.
    AdmiralWillNotLead,
    SupportUnarmed,
    EscortOnCell,     ///< The escort, then the ship of the cell.
    SwitchCollides,   ///< In order of their first collision; how many pairs collide.
    NeverSettles,     ///< How long was flown, s.
    SwitchesNotFlown, ///< No ship; how many were left out, of how many.
};

constexpr auto enumKeys(FindingKind /*tag*/)
{
    return keyList("broken-rule", "stations-too-close", "too-slow", "lags-in-turn", "class-slot-unfilled",
                   "class-slot-takes-escort", "admiral-will-not-lead", "support-unarmed", "escort-on-cell",
                   "switch-collides", "never-settles", "switches-not-flown");
}

/// Where the preview shows a finding.
struct Moment {
    Scenario scenario;
    int step = 0;

    bool operator==(const Moment&) const = default;
};

/// Something that will go wrong in battle.
struct Finding {
    FindingKind kind = FindingKind::BrokenRule;
    std::vector<ShipId> ships;
    std::optional<WingIndex> fromWing; ///< Set if it happens in the switch from there to `wing`.
    std::optional<WingIndex> wing;
    std::optional<Cell> cell;
    ShipId leader; ///< The commander or principal that it concerns, if any.
    double amount = 0;
    double limit = 0;
    std::optional<Breach> breach; ///< Set for a broken rule.
    std::optional<Moment> moment;
    std::optional<Fix> fix;

    bool operator==(const Finding&) const = default;

    Severity severity() const { return breach ? breach->severity() : Severity::Warning; }
};

} // namespace echelon
