#pragma once

#include "core/analysis/drill.h"
#include "core/control/stagger.h"
#include "core/planning/timed_path.h"

namespace echelon {

/// Estimates a switch drill in microseconds, for the tuner. Ships hardly steer around each other, so
/// each follows its solo track after its stagger wait, and a change needs only a few pairs looked at.
class SwitchSketch {
public:
    /// The design must have a commander, and hold only deployed ships. The tracks must be of its fleet,
    /// and outlive the sketch.
    SwitchSketch(const Design& design, WingPair wings, RuleSet rules, SoloTracks& tracks);

    WingPair wings() const { return m_wings; }

    /// Gives a ship another cell in the wing that the switch leaves, or in the one that it forms.
    void setStart(ShipIndex ship, Cell cell);
    void setStation(ShipIndex ship, Cell cell, Tightness tightness);
    /// Brings the estimates up to date. Then call keep() or revert().
    void update();
    void keep();
    void revert();

    /// A near miss and a graze each count in part.
    double collisions() const { return m_collisions; }
    double formedSeconds() const;
    /// The root mean square of the ships' times, which rewards progress that the slowest ship hides.
    double typicalSeconds() const;
    /// Grows with the processor time spent, but is the same in every run.
    std::int64_t work() const { return m_work; }

private:
    struct Course {
        Passage passage;
        std::optional<Tightness> tightness; ///< None: nothing steers the ship, so it stays parked.
        const SoloTrack* track = nullptr;
        double wait = 0; ///< s

        double formedSeconds() const { return track ? wait + track->formedSeconds : 0; }
    };

    struct Actor {
        ShipIndex ship = noShip;
        double radius = 0;
        bool isChanged = false;
        Course course;
        TimedPath path;
        Course keptCourse;
        TimedPath keptPath;
    };

    std::size_t actorOf(ShipIndex ship) const;
    Course& change(std::size_t actor);
    void updateWaits();
    void draw(Actor& actor);
    float risk(const Actor& first, const Actor& second);
    float& entry(std::vector<float>& table, std::size_t row, std::size_t column) const;
    bool write(float& place, float value);

    WingPair m_wings;
    Spacing m_spacing;
    ShipIndex m_oldCommander = noShip;
    ShipIndex m_newCommander = noShip;
    Vec2 m_newCentre;
    SoloTracks* m_tracks;
    std::vector<Actor> m_actors; ///< In fleet order, in which the stagger breaks ties.
    std::vector<float> m_delays; ///< How long the ship of each row waits for the ship of each column.
    std::vector<float> m_risks;  ///< Of each pair colliding, with the lower index as the row.
    double m_collisions = 0;
    double m_keptCollisions = 0;
    std::vector<std::size_t> m_changed;
    std::vector<std::size_t> m_delayed;
    std::vector<std::pair<float*, float>> m_overwritten;
    std::int64_t m_work = 0;
};

} // namespace echelon
