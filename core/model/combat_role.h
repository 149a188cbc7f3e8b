#pragma once

#include "core/base/enum_keys.h"

#include <cstdint>

namespace echelon {

struct ShipSpec;

/// What a ship is for.
enum class CombatRole : std::uint8_t { Line, Flanker, MissileSupport, Carrier, Phase, Civilian };

constexpr auto enumKeys(CombatRole /*tag*/)
{
    return keyList("LINE", "FLANKER", "MISSILE_SUPPORT", "CARRIER", "PHASE", "CIVILIAN");
}

/// It belongs behind ships that can take a hit.
constexpr bool staysBack(CombatRole role)
{
    return role == CombatRole::MissileSupport || role == CombatRole::Carrier || role == CombatRole::Civilian;
}

/// From its hull and what it carries.
CombatRole usualCombatRole(const ShipSpec& ship);
/// The player's choice, or else the usual one.
CombatRole combatRoleOf(const ShipSpec& ship);

} // namespace echelon
