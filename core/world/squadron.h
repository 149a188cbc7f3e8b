#pragma once

#include "core/world/desired_motion.h"
#include "core/world/ship.h"

namespace echelon {

constexpr double fighterRadius = 24.5; ///< su: the game's median.

struct Fighter {
    Vec2 position;
    Vec2 velocity;
    Vec2 spot; ///< Its place from the squadron's centre.
    double hitpoints = 0;
    double gunCooldown = 0;     ///< s
    double missileCooldown = 0; ///< s
    int missiles = 0;
};

enum class SquadronState : std::uint8_t { Docked, Flying, Lost };

/// A fighter wing in battle, named apart from a formation's wings. One pilot's pilot steers all of it.
struct Squadron {
    const FighterWing* spec = nullptr;
    Side side = Side::Friendly;
    ShipIndex carrier = noShip;
    ShipIndex dock = noShip; ///< Where it re-arms, and where it is while docked.
    Mobility mobility;       ///< In su and seconds.

    SquadronState state = SquadronState::Docked;
    double rearmSeconds = 0; ///< Until it can launch again.
    Vec2 position;           ///< The middle of its fighters.
    Vec2 velocity;
    FireRecord fire;
    std::vector<Fighter> fighters; ///< Those in space.

    bool isFlying() const { return state == SquadronState::Flying; }
    bool hasMissilesLeft() const;
    /// It carries missiles, and has fired them all.
    bool isSpent() const { return spec->missiles > 0 && !hasMissilesLeft(); }

    /// Spreads the fighters evenly about the centre. Call when their number has changed.
    void closeRanks();
    void fly(const DesiredMotion& desired, double zoneRadius);
};

} // namespace echelon
