#pragma once

#include "core/world/armament.h"
#include "core/world/desired_motion.h"

namespace echelon {

constexpr double fighterRadius = 24.5; ///< su: the game's median.

enum class SquadronState : std::uint8_t { Docked, Flying, Lost };

/// A fighter wing in battle, named apart from a formation's wings. Its fighters fly and fire as one, and
/// are shot down one by one.
struct Squadron {
    Vec2 position; ///< The middle of its fighters.
    Vec2 velocity;
    Side side = Side::Friendly;
    SquadronState state = SquadronState::Docked;
    ShipIndex carrier = noShip;
    ShipIndex dock = noShip; ///< Where it re-arms, and where it is while docked.
    int fighters = 0;        ///< Those in space.
    const FighterWing* spec = nullptr;
    const Armament* armament = nullptr;
    Mobility mobility; ///< In su and seconds.

    double rearmSeconds = 0; ///< Until it can launch again.
    // Of the fighter that takes the next hit.
    double hitpoints = 0;
    double armour = 0;
    FireRecord fire;
    std::vector<WeaponState> weapons; ///< Those of each fighter.

    /// The spec's, or the game's medians.
    const FighterCraft& craft() const;
    bool isFlying() const { return state == SquadronState::Flying; }
    /// It is there for its missiles, and has fired them all.
    bool isSpent() const;
    Vec2 positionOf(int fighter) const;

    /// The next to be hit is unhurt.
    void setFighters(int count);
    void fly(const DesiredMotion& desired, double zoneRadius);
};

} // namespace echelon
