#include "core/planning/solo_tracks.h"

#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"

namespace echelon {

SoloTracks::SoloTracks(const World& world)
{
    for (const Ship& ship : world.ships) {
        const BattleEffects& effects = ship.spec->battleEffects;
        m_ships.emplace_back().spec = {
            .id = "ship",
            .size = ship.spec->size,
            .figures = ship.figures,
            .battleEffects = {.boostSpeed = effects.boostSpeed, .boostTurnRate = effects.boostTurnRate},
            .manual = ship.spec->manual};
    }
}

const SoloTrack& SoloTracks::track(ShipIndex ship, Vec2 passage, Tightness tightness)
{
    const Key key{static_cast<int>(std::abs(passage.x)), static_cast<int>(passage.y), tightness};
    auto& [spec, mutex, tracks] = m_ships[ship];
    {
        const std::scoped_lock lock(mutex);
        if (const auto known = tracks.find(key); known != tracks.end())
            return known->second;
    }
    SoloTrack flown = flyAlone(spec, key);
    const std::scoped_lock lock(mutex);
    return tracks.try_emplace(key, std::move(flown)).first->second;
}

SoloTrack SoloTracks::flyAlone(const ShipSpec& ship, Key key)
{
    // A ship that has not come to rest by then only shuttles about its station.
    constexpr double settlingSeconds = 15;

    // With cells of one su, a slot can stand anywhere, and far from the commander.
    constexpr Cell start{0, 100'000};
    const Cell end{start.row - key.ahead, start.col + key.starboard};
    Design design{.spacing = {1, 1}, .fleet = {ship, {.id = "commander", .flagship = true}}};
    design.wings[0].slots = {{.cell = start, .occupant = {.shipId = ship.id}}};
    design.wings[1].slots = {{.cell = end, .occupant = {.shipId = ship.id}, .tightness = key.tightness}};

    Simulation simulation(design, switchDrill(0, 1), {});
    const Ship& flown = simulation.world()[0];
    const Vec2 origin = flown.position;
    RunLog log;
    SoloTrack track;
    do {
        for (int step = stepsIn(trackSampleSeconds); step > 0; --step)
            simulation.advance(&log);
        const Vec2 point = flown.position - origin;
        track.longestStride = std::max(track.longestStride, distance(point, track.samples.back().position));
        track.samples.push_back({point, flown.heading});
        track.least = {std::min(track.least.x, point.x), std::min(track.least.y, point.y)};
        track.most = {std::max(track.most.x, point.x), std::max(track.most.y, point.y)};
        track.formedSeconds = log.formedSeconds().value_or(drillSeconds);
    } while (secondsAt(simulation.step()) < std::min(drillSeconds, track.formedSeconds + settlingSeconds) &&
             !(log.formedSeconds() && flown.velocity == Vec2() && flown.spin == 0));
    return track;
}

} // namespace echelon
