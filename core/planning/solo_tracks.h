#pragma once

#include "core/model/design.h"
#include "core/world/world.h"

#include <deque>
#include <map>
#include <mutex>

namespace echelon {

constexpr double trackSampleSeconds = 0.5;

/// How a ship flies to a new station when no other is near, from where it sets off until it rests.
struct SoloTrack {
    struct Sample {
        Vec2 position;
        Vec2 heading{0, 1};
    };

    std::vector<Sample> samples{1};
    double formedSeconds = 0; ///< When it first comes within its outer leash.
    double longestStride = 0; ///< su between two samples.
    Vec2 least;               ///< The corners of a box around it.
    Vec2 most;
};

/// Flies each passage once in the simulation, and remembers it. Any thread may ask.
class SoloTracks {
public:
    /// Each ship flies with the figures that it has in this world, its friends' bonuses included.
    explicit SoloTracks(const World& world);

    /// Always to starboard: a passage to port is its mirror image.
    const SoloTrack& track(ShipIndex ship, Vec2 passage, Tightness tightness);

private:
    struct Key {
        int starboard = 0; ///< su
        int ahead = 0;     ///< su
        Tightness tightness = Tightness::Defend;

        auto operator<=>(const Key&) const = default;
    };

    struct OfShip {
        ShipSpec spec;
        std::mutex mutex;
        std::map<Key, SoloTrack> tracks;
    };

    static SoloTrack flyAlone(const ShipSpec& ship, Key key);

    std::deque<OfShip> m_ships;
};

} // namespace echelon
