#pragma once

#include "core/model/design.h"
#include "core/world/contacts.h"

namespace echelon {

/// Two friendly ships beginning to overlap.
struct Collision {
    int step = 0;
    ShipPair ships;
    Vec2 position;

    bool operator==(const Collision&) const = default;
};

/// A ship of either side becoming a wreck.
struct Loss {
    int step = 0;
    ShipIndex ship = noShip;
    Side side = Side::Friendly;

    bool operator==(const Loss&) const = default;
};

struct WingSwitch {
    int step = 0;
    WingIndex wing = 0;
    /// When the last slot ship first came within its outer leash of its station.
    std::optional<int> formedStep;

    bool operator==(const WingSwitch&) const = default;
};

/// What has happened in a run, in order of time.
struct RunLog {
    std::vector<Collision> collisions; ///< Of collision circles, whether or not the hulls touch.
    std::vector<Collision> hullHits;
    std::vector<WingSwitch> switches;
    std::vector<Loss> losses;

    bool operator==(const RunLog&) const = default;

    /// A pair that collides again counts once.
    int collidingPairs() const;
    int hullHitPairs() const;
    /// The first overlap of each pair whose circles met, and whose hulls never did.
    std::vector<Collision> nearMisses() const;
    /// The longest that a switch took to form: 0 with no switch, and none if one never formed.
    std::optional<double> formedSeconds() const;
    void forgetAfter(int step);
};

} // namespace echelon
