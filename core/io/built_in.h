#pragma once

#include "core/model/design.h"

#include <QString>

namespace echelon {

/// Hulls of Echelon's own, smallest first, as patterns for addShip().
const std::vector<ShipSpec>& builtInHulls();

struct EnemyFleet {
    QString name;
    std::vector<ShipSpec> ships;
};

/// Fleets of those hulls, for a player without the game. Smallest first.
std::vector<EnemyFleet> builtInEnemies();

/// The design that the editor first opens.
Design exampleDesign();

/// Small designs that each teach one thing.
enum class Lesson : std::uint8_t { Tightness, EscortRoles, Tuning, ClassSlots };

constexpr auto enumKeys(Lesson /*tag*/)
{
    return keyList("tightness", "escort-roles", "tuning", "class-slots");
}

Design lessonDesign(Lesson lesson);

} // namespace echelon
