#pragma once

#include "core/analysis/drill.h"
#include "core/control/stagger.h"
#include "core/planning/arrangement.h"
#include "core/planning/solo_tracks.h"

namespace echelon {

/// Estimates a switch drill in microseconds. Ships hardly steer around each other, so each follows its solo
/// track once its wait is over, and a change needs only a few pairs looked at again.
class SwitchSketch {
public:
    /// The design must have a commander, and hold only deployed ships. The tracks must be of its fleet, and
    /// outlive the sketch. `stray` is how far, in su, a ship may be from its track.
    SwitchSketch(const Design& design, WingPair wings, RuleSet rules, SoloTracks& tracks, double stray);

    WingPair wings() const { return m_wings; }

    /// The arrangement must be of that design, at its spacing. Returns the work that it took, which grows
    /// with processor time but is the same in every run.
    int rearrange(const Arrangement& arrangement);

    /// A near miss and a graze each count in part.
    double hullHits() const { return m_hullHits; }
    double formedSeconds() const;

private:
    /// An outline as four quarters of ellipses, in su from the ship's position.
    struct Extent {
        double ahead = 0;
        double astern = 0;
        double abeam = 0;

        double longest() const { return std::max({ahead, astern, abeam}); }
        /// Toward a unit vector.
        double reach(Vec2 heading, Vec2 toward) const;
    };

    struct Flight {
        ShipIndex ship = noShip;
        Extent extent;
        Passage passage;
        std::optional<Tightness> tightness; ///< None: nothing steers the ship, so it stays parked.
        const SoloTrack* track = nullptr;
        double side = 1; ///< -1 mirrors the track.
        int waitSamples = 0;
        Vec2 least; ///< The corners of a box that the hull never leaves.
        Vec2 most;
        bool isChanged = true;

        SoloTrack::Sample at(int sample) const;
        int lastSample() const { return waitSamples + static_cast<int>(track->samples.size()); }
    };

    static Extent extentOf(const Ship& ship);
    Flight& flightOf(ShipIndex ship);
    int update();
    int updateWaits();
    void updateTrack(Flight& flight);
    float risk(const Flight& first, const Flight& second, int& work) const;

    WingPair m_wings;
    double m_stray;
    SoloTracks* m_tracks;
    ShipIndex m_oldCommander = noShip;
    Vec2 m_newCentre;
    std::vector<Flight> m_flights; ///< In fleet order, in which the waits break ties.
    std::vector<float> m_risks;    ///< Of each flight hitting each earlier one.
    double m_hullHits = 0;
};

} // namespace echelon
