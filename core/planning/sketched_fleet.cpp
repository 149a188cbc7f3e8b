#include "core/planning/sketched_fleet.h"

#include "core/base/find.h"

namespace echelon {

SketchedFleet::SketchedFleet(const TuningSpace& space, const Arrangement& start, TimeCosts costs,
                             SoloTracks& tracks, const std::stop_token& stop)
    : m_space(&space)
    , m_arrangement(start)
    , m_costs(costs)
{
    const Design design = space.arranged(space.deployed(), start);
    for (const WingPair wings : wingPairs(design)) {
        if (stop.stop_requested())
            return;
        SwitchSketch sketch(design, wings, space.rules(), tracks);
        const double cost = costOf(sketch);
        m_switches.push_back({std::move(sketch), cost});
    }
}

Move SketchedFleet::drawMove(Random& random)
{
    constexpr int workPerDraw = 150;

    m_work += workPerDraw;
    return m_space->drawMove(m_arrangement, random);
}

double SketchedFleet::tryMove(const Move& move, double tolerated)
{
    // Most moves are bad, and show it at once. This much may yet be won back in the other switches.
    constexpr double hope = 1.5;

    m_touched.clear();
    double rise = 0;
    for (std::size_t index = 0; index < m_switches.size() && rise <= tolerated + hope; ++index) {
        if (auto& [sketch, cost] = m_switches[index]; redraw(sketch, move)) {
            rise += costOf(sketch) - cost;
            m_touched.push_back(index);
        }
    }
    return rise;
}

void SketchedFleet::keep(const Move& move)
{
    for (const std::size_t index : m_touched) {
        auto& [sketch, cost] = m_switches[index];
        sketch.keep();
        cost = costOf(sketch);
    }
    m_arrangement.apply(move);
}

void SketchedFleet::revert()
{
    for (const std::size_t index : m_touched)
        m_switches[index].sketch.revert();
}

double SketchedFleet::costOf(const SwitchSketch& sketch) const
{
    return sketch.collisions() + m_costs.formed * sketch.formedSeconds() +
           m_costs.typical * sketch.typicalSeconds();
}

/// False if the move leaves this switch as it is.
bool SketchedFleet::redraw(SwitchSketch& sketch, const Move& move)
{
    const auto [from, to] = sketch.wings();
    if (!findBy(move, &Reposting::wing, from) && !findBy(move, &Reposting::wing, to))
        return false;
    for (const auto& [wing, slot, posting] : move) {
        if (wing == from)
            sketch.setStart(posting.ship, posting.cell);
        else if (wing == to)
            sketch.setStation(posting.ship, posting.cell,
                              m_space->deployed().wings[to].slots[slot].tightness);
    }
    m_work -= sketch.work();
    sketch.update();
    m_work += sketch.work();
    return true;
}

} // namespace echelon
