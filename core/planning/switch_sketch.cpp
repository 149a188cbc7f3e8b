#include "core/planning/switch_sketch.h"

#include "core/analysis/stations.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/ship_status.h"

#include <utility>

namespace echelon {
namespace {

/// The ships of both wings, and the nearest of the rest. A huge fleet's reserve is in no one's way.
std::vector<ShipIndex> shipsThatMatter(const World& world, std::span<const ShipStatus> before,
                                       std::span<const ShipStatus> after)
{
    constexpr std::size_t mostBystanders = 40;

    std::vector<ShipIndex> ships;
    std::vector<ShipIndex> bystanders;
    for (ShipIndex ship = 0; ship < world.size(); ++ship) {
        if (world[ship].isDeployed())
            (before[ship].slot || after[ship].slot ? ships : bystanders).push_back(ship);
    }
    std::ranges::stable_sort(bystanders, {}, [&](ShipIndex ship) { return length(world[ship].position); });
    bystanders.resize(std::min(bystanders.size(), mostBystanders));
    ships.insert(ships.end(), bystanders.begin(), bystanders.end());
    std::ranges::sort(ships);
    return ships;
}

} // namespace

double SwitchSketch::Extent::reach(Vec2 heading, Vec2 toward) const
{
    const Offset way = toOffset(toward, heading);
    return std::sqrt(squared(way.ahead * (way.ahead > 0 ? ahead : astern)) + squared(way.starboard * abeam));
}

SoloTrack::Sample SwitchSketch::Flight::at(int sample) const
{
    const auto& [position, heading] =
        track->samples[std::clamp(sample - waitSamples, 0, static_cast<int>(track->samples.size()) - 1)];
    return {passage.from + Vec2{side * position.x, position.y}, {side * heading.x, heading.y}};
}

SwitchSketch::SwitchSketch(const Design& design, WingPair wings, RuleSet rules, SoloTracks& tracks,
                           double stray)
    : m_wings(wings)
    , m_stray(stray)
    , m_tracks(&tracks)
{
    const Simulation start(design, switchDrill(wings.from, wings.to), {.rules = rules});
    Simulation switched = start;
    switched.advance();
    const World& world = start.world();
    m_oldCommander = start.controller().commander();
    m_newCentre = world[switched.controller().commander()].position;

    const std::vector<ShipStatus> statuses = shipStatuses(switched);
    for (const ShipIndex index : shipsThatMatter(world, shipStatuses(start), statuses)) {
        const Ship& ship = world[index];
        Flight flight{index, extentOf(ship), {ship.position, ship.position, ship.topSpeed}};
        if (const SlotShip* steered = statuses[index].slotShip) {
            flight.passage.to = m_newCentre + positionOf(steered->slot->cell, design.spacing);
            flight.tightness = steered->slot->tightness;
        }
        m_flights.push_back(flight);
    }
    m_risks.resize(m_flights.size() * (m_flights.size() - 1) / 2);
    update();
}

SwitchSketch::Extent SwitchSketch::extentOf(const Ship& ship)
{
    if (ship.spec->outline.empty())
        return {ship.radius, ship.radius, ship.radius};
    Extent extent;
    for (const Vec2 point : ship.spec->outline) {
        extent = {std::max(extent.ahead, point.x), std::max(extent.astern, -point.x),
                  std::max(extent.abeam, std::abs(point.y))};
    }
    return extent;
}

SwitchSketch::Flight& SwitchSketch::flightOf(ShipIndex ship)
{
    return *std::ranges::lower_bound(m_flights, ship, {}, &Flight::ship);
}

int SwitchSketch::rearrange(const Arrangement& arrangement)
{
    for (const auto& [cell, ship, tightness] : arrangement.wings[m_wings.from]) {
        if (ship == noShip || ship == m_oldCommander)
            continue;
        Flight& flight = flightOf(ship);
        const Vec2 start = positionOf(cell, arrangement.spacing);
        flight.isChanged |= std::exchange(flight.passage.from, start) != start;
        if (!flight.tightness)
            flight.passage.to = start;
    }
    for (const auto& [cell, ship, tightness] : arrangement.wings[m_wings.to]) {
        if (ship == noShip || !flightOf(ship).tightness)
            continue;
        Flight& flight = flightOf(ship);
        const Vec2 station = m_newCentre + positionOf(cell, arrangement.spacing);
        flight.isChanged |= std::exchange(flight.passage.to, station) != station;
        flight.isChanged |= std::exchange(flight.tightness, tightness) != tightness;
    }
    return update();
}

double SwitchSketch::formedSeconds() const
{
    double longest = 0;
    for (const Flight& flight : m_flights)
        longest = std::max(longest, flight.waitSamples * trackSampleSeconds + flight.track->formedSeconds);
    return longest;
}

int SwitchSketch::update()
{
    constexpr int workPerFlight = 10;

    int work = updateWaits();
    for (Flight& flight : m_flights) {
        if (flight.isChanged)
            updateTrack(flight);
    }
    auto known = m_risks.begin();
    for (auto flight = m_flights.begin(); flight != m_flights.end(); ++flight) {
        for (auto earlier = m_flights.begin(); earlier != flight; ++earlier, ++known) {
            if (flight->isChanged || earlier->isChanged) {
                const float now = risk(*flight, *earlier, work);
                m_hullHits += double{now} - std::exchange(*known, now);
            }
        }
    }
    for (Flight& flight : m_flights)
        flight.isChanged = false;
    return work + workPerFlight * static_cast<int>(m_flights.size());
}

int SwitchSketch::updateWaits()
{
    const auto travels = [](const Flight& flight) { return flight.passage.from != flight.passage.to; };
    std::vector<Passage> passages;
    passages.reserve(m_flights.size());
    for (const Flight& flight : m_flights) {
        if (travels(flight))
            passages.push_back(flight.passage);
    }
    const std::vector<double> waits = staggerWaits(passages);
    auto wait = waits.begin();
    for (Flight& flight : m_flights) {
        const double seconds = travels(flight) ? std::min(*wait++, drillSeconds) : 0;
        const auto samples = static_cast<int>(std::lround(seconds / trackSampleSeconds));
        flight.isChanged |= std::exchange(flight.waitSamples, samples) != samples;
    }
    return static_cast<int>(passages.size() * passages.size() / 2);
}

void SwitchSketch::updateTrack(Flight& flight)
{
    static const SoloTrack parked;

    const Vec2 from = flight.passage.from;
    const Vec2 passage = flight.passage.to - from;
    flight.track = passage != Vec2() ? &m_tracks->track(flight.ship, passage, *flight.tightness) : &parked;
    flight.side = passage.x < 0 ? -1 : 1;

    const double left = flight.side * flight.track->least.x;
    const double right = flight.side * flight.track->most.x;
    const double room = flight.extent.longest() + m_stray / 2;
    flight.least = from + Vec2{std::min(left, right) - room, flight.track->least.y - room};
    flight.most = from + Vec2{std::max(left, right) + room, flight.track->most.y + room};
}

/// Falls from 1 to 0 as the least gap between the hulls grows from minus the stray to the stray.
float SwitchSketch::risk(const Flight& first, const Flight& second, int& work) const
{
    if (first.least.x > second.most.x || second.least.x > first.most.x || first.least.y > second.most.y ||
        second.least.y > first.most.y)
        return 0;

    const double circles = first.extent.longest() + second.extent.longest();
    const double perStride = 1 / std::max(1.0, first.track->longestStride + second.track->longestStride);
    const int last = std::max(first.lastSample(), second.lastSample());
    double gap = m_stray;
    for (int sample = 0; sample <= last && gap > -m_stray; ++work) {
        const SoloTrack::Sample one = first.at(sample);
        const SoloTrack::Sample other = second.at(sample);
        const Vec2 between = other.position - one.position;
        const double apart = std::max(1.0, length(between));
        // Ships that are far apart cannot come nearer than before for some samples yet.
        const double spare = apart - circles - gap;
        sample += std::max(1, static_cast<int>(spare * perStride));
        if (spare < 0) {
            const Vec2 toward = between * (1 / apart);
            gap = std::min(gap, apart - first.extent.reach(one.heading, toward) -
                                    second.extent.reach(other.heading, -toward));
        }
    }
    return static_cast<float>(std::min(1.0, 0.5 - gap / (2 * m_stray)));
}

} // namespace echelon
