#pragma once

#include "core/planning/switch_sketch.h"
#include "core/planning/tuning_space.h"

namespace echelon {

/// What a second of one switch is worth, in collisions.
struct TimeCosts {
    double formed = 0;
    double typical = 0;
};

/// An arrangement, with a sketch of each of its switches, on which moves can be tried.
class SketchedFleet {
public:
    /// The space and the tracks must outlive it. If stopped, it is left with only some of the sketches.
    SketchedFleet(const TuningSpace& space, const Arrangement& start, TimeCosts costs, SoloTracks& tracks,
                  const std::stop_token& stop);

    const Arrangement& arrangement() const { return m_arrangement; }
    /// As the sketches count it.
    std::int64_t work() const { return m_work; }

    /// Empty if the one that was drawn is not allowed.
    Move drawMove(Random& random);
    /// How much the move raises the cost, or some lesser figure above `tolerated` if it is hopeless.
    /// Then call keep() or revert().
    double tryMove(const Move& move, double tolerated);
    void keep(const Move& move);
    void revert();

private:
    struct Switch {
        SwitchSketch sketch;
        double cost = 0;
    };

    double costOf(const SwitchSketch& sketch) const;
    bool redraw(SwitchSketch& sketch, const Move& move);

    const TuningSpace* m_space;
    Arrangement m_arrangement;
    TimeCosts m_costs;
    std::vector<Switch> m_switches;
    std::vector<std::size_t> m_touched;
    std::int64_t m_work = 0;
};

} // namespace echelon
