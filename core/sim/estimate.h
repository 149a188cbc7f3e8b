#pragma once

#include "core/sim/simulation.h"

namespace echelon {

/// How a moment will probably look once an edited design has been flown that far, at no cost in flying.
/// Each ship that is in formation moves as far as the edit has moved its place, and the others stay.
/// What pilots and escorts have in mind is lost.
class Estimate {
public:
    /// Where a ship was before the edit.
    struct Source {
        ShipIndex ship = noShip; ///< In the old run. noShip if the edit has brought it in.
        Vec2 shift;
    };

    /// `start` is the first moment of the edited design's run.
    Estimate(const Simulation& beforeEdit, Simulation start);

    /// Only for showing: it is no moment of the run, and cannot be flown on.
    const Simulation& moment() const { return m_moment; }
    /// By ShipIndex.
    std::span<const Source> sources() const { return m_sources; }

private:
    void shiftFleet(const Simulation& beforeEdit, World& world);

    Simulation m_moment;
    std::vector<Source> m_sources;
};

} // namespace echelon
