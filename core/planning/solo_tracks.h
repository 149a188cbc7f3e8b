#pragma once

#include "core/model/design.h"
#include "core/world/ship.h"

#include <map>
#include <mutex>
#include <span>

namespace echelon {

constexpr double trackSampleSeconds = 0.5;

/// How a ship flies to a new station when no other is near, from where it sets off until it rests.
struct SoloTrack {
    std::vector<float> x;
    std::vector<float> y;
    double formedSeconds = 0; ///< When it first comes within its outer leash.
    Vec2 least;               ///< The corners of a box around it.
    Vec2 most;
};

/// Flies each passage once in the simulation, and remembers it. Any thread may ask.
class SoloTracks {
public:
    /// The fleet must outlive it.
    explicit SoloTracks(std::span<const ShipSpec> fleet);

    /// Always to starboard: a passage to port is its mirror image.
    const SoloTrack& track(ShipIndex ship, Vec2 passage, Tightness tightness);

private:
    struct Key {
        int starboard = 0; ///< su
        int ahead = 0;     ///< su
        Tightness tightness = Tightness::Defend;

        auto operator<=>(const Key&) const = default;
    };

    struct Shelf {
        std::mutex mutex;
        std::map<Key, SoloTrack> tracks;
    };

    static SoloTrack flyAlone(const ShipSpec& ship, Key key);

    std::span<const ShipSpec> m_fleet;
    std::vector<Shelf> m_shelves; ///< By ship, so that threads seldom wait for each other.
};

} // namespace echelon
