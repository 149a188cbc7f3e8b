#pragma once

#include "core/world/ship.h"

namespace echelon {

struct MountedWeapon;

/// The missiles that left one launcher together.
struct Missile {
    Vec2 position;
    Vec2 velocity;
    const MountedWeapon* launcher = nullptr;
    double fuelSeconds = 0; ///< 0 once it is spent or shot down.
    double wear = 0;        ///< What point defence has done to the foremost.
    int count = 1;
    ShipIndex target = noShip; ///< noShip if it will miss.
    Side side = Side::Friendly;
};

enum class ShotKind : std::uint8_t { Gun, Beam, PointDefence, Fighter };

/// How long a shot is kept for drawing.
constexpr int shotSteps = 15;

/// Gunfire strikes at once, so this is only its trace.
struct Shot {
    Vec2 from;
    Vec2 to;
    int step = 0;
    ShotKind kind = ShotKind::Gun;
    Side side = Side::Friendly;
};

} // namespace echelon
