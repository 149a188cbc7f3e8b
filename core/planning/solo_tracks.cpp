#include "core/planning/solo_tracks.h"

#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"

namespace echelon {

SoloTracks::SoloTracks(std::span<const ShipSpec> fleet)
    : m_fleet(fleet)
    , m_shelves(fleet.size())
{
}

const SoloTrack& SoloTracks::track(ShipIndex ship, Vec2 passage, Tightness tightness)
{
    const Key key{static_cast<int>(std::abs(passage.x)), static_cast<int>(passage.y), tightness};
    auto& [mutex, tracks] = m_shelves[ship];
    const std::scoped_lock lock(mutex);
    const auto known = tracks.find(key);
    return (known != tracks.end() ? known : tracks.emplace(key, flyAlone(m_fleet[ship], key)).first)->second;
}

SoloTrack SoloTracks::flyAlone(const ShipSpec& ship, Key key)
{
    // With cells of one su, a slot can stand anywhere, and far from the commander.
    constexpr Cell start{0, 100'000};
    const Cell end{start.row - key.ahead, start.col + key.starboard};
    Design design{.spacing = {1, 1},
                  .fleet = {{.id = "ship", .size = ship.size, .figures = ship.figures, .manual = ship.manual},
                            {.id = "commander", .flagship = true}}};
    design.wings[0].slots = {{.cell = start, .occupant = {.shipId = "ship"}}};
    design.wings[1].slots = {{.cell = end, .occupant = {.shipId = "ship"}, .tightness = key.tightness}};

    Simulation simulation(design, switchDrill(0, 1), {});
    const Ship& flown = simulation.world()[0];
    const Vec2 origin = flown.position;
    RunLog log;
    SoloTrack track{.x = {0}, .y = {0}};
    do {
        for (int step = stepsIn(trackSampleSeconds); step > 0; --step)
            simulation.advance(&log);
        const Vec2 point = flown.position - origin;
        track.x.push_back(static_cast<float>(point.x));
        track.y.push_back(static_cast<float>(point.y));
        track.least = {std::min(track.least.x, point.x), std::min(track.least.y, point.y)};
        track.most = {std::max(track.most.x, point.x), std::max(track.most.y, point.y)};
    } while (simulation.step() < stepsIn(drillSeconds) && !(log.formedSeconds() && flown.velocity == Vec2()));
    track.formedSeconds = log.formedSeconds().value_or(drillSeconds);
    return track;
}

} // namespace echelon
