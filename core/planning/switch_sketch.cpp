#include "core/planning/switch_sketch.h"

#include "core/sim/manoeuvres.h"
#include "core/sim/ship_status.h"

#include <utility>

namespace echelon {
namespace {

/// su: how far a ship may stray from its solo track. The risk falls from 1 to 0 over twice this.
constexpr double strayDistance = 50;

// The relative costs of the sketch's steps.
constexpr int workPerSample = 1;
constexpr int workPerActor = 12;
constexpr int workPerStagger = 130;

/// Spares the stagger the pairs in which one path lies wholly to one side of the other.
bool mayCross(const Passage& a, const Passage& b)
{
    const auto straddles = [](const Passage& line, const Passage& other) {
        const Vec2 along = line.to - line.from;
        return cross(along, other.from - line.from) * cross(along, other.to - line.from) <= 0;
    };
    return a.from != a.to && b.from != b.to && straddles(a, b) && straddles(b, a);
}

Vec2 pointOf(Cell cell, Spacing spacing)
{
    return fromOffset(stationOffset(cell, spacing), {0, 1});
}

/// The ships of both wings, and the nearest of the rest. A huge fleet's reserve is in no one's way.
std::vector<ShipIndex> shipsThatMatter(const World& world, std::span<const ShipStatus> before,
                                       std::span<const ShipStatus> after)
{
    constexpr std::size_t mostBystanders = 40;

    std::vector<ShipIndex> ships;
    std::vector<ShipIndex> bystanders;
    for (ShipIndex ship = 0; ship < world.size(); ++ship)
        (before[ship].slot || after[ship].slot ? ships : bystanders).push_back(ship);
    std::ranges::stable_sort(bystanders, {}, [&](ShipIndex ship) { return length(world[ship].position); });
    bystanders.resize(std::min(bystanders.size(), mostBystanders));
    ships.insert(ships.end(), bystanders.begin(), bystanders.end());
    std::ranges::sort(ships);
    return ships;
}

} // namespace

SwitchSketch::SwitchSketch(const Design& design, WingPair wings, RuleSet rules, SoloTracks& tracks)
    : m_wings(wings)
    , m_spacing(design.spacing)
    , m_tracks(&tracks)
{
    const Simulation start(design, switchDrill(wings.from, wings.to), {.rules = rules});
    Simulation switched = start;
    switched.advance();
    const World& world = start.world();
    m_oldCommander = start.controller().commander();
    m_newCommander = switched.controller().commander();
    m_newCentre = world[m_newCommander].position;

    const std::vector<ShipStatus> statuses = shipStatuses(switched);
    for (const ShipIndex ship : shipsThatMatter(world, shipStatuses(start), statuses)) {
        m_actors.push_back({ship, world[ship].radius});
        change(m_actors.size() - 1).passage = {world[ship].position, world[ship].position,
                                               world[ship].topSpeed};
        if (const SlotShip* steered = statuses[ship].slotShip)
            setStation(ship, steered->slot->cell, steered->slot->tightness);
    }
    m_delays.resize(m_actors.size() * m_actors.size());
    m_risks.resize(m_delays.size());
    update();
    keep();
}

void SwitchSketch::setStart(ShipIndex ship, Cell cell)
{
    if (ship == m_oldCommander)
        return;
    Course& course = change(actorOf(ship));
    course.passage.from = pointOf(cell, m_spacing);
    if (!course.tightness)
        course.passage.to = course.passage.from;
}

void SwitchSketch::setStation(ShipIndex ship, Cell cell, Tightness tightness)
{
    if (ship == m_newCommander)
        return;
    Course& course = change(actorOf(ship));
    course.passage.to = m_newCentre + pointOf(cell, m_spacing);
    course.tightness = tightness;
}

void SwitchSketch::update()
{
    updateWaits();
    for (const std::size_t actor : m_changed)
        draw(m_actors[actor]);
    for (const std::size_t actor : m_changed) {
        for (std::size_t other = 0; other < m_actors.size(); ++other) {
            if (m_actors[other].isChanged && other <= actor)
                continue;
            float& known = entry(m_risks, std::min(actor, other), std::max(actor, other));
            const float now = risk(m_actors[actor], m_actors[other]);
            m_collisions += double{now} - known;
            write(known, now);
        }
    }
    m_work += workPerActor * std::ssize(m_actors) * (std::ssize(m_changed) + 1);
}

void SwitchSketch::keep()
{
    for (const std::size_t actor : m_changed)
        m_actors[actor].isChanged = false;
    m_changed.clear();
    m_overwritten.clear();
    m_keptCollisions = m_collisions;
}

void SwitchSketch::revert()
{
    for (const std::size_t index : m_changed) {
        Actor& actor = m_actors[index];
        actor.course = actor.keptCourse;
        std::swap(actor.path, actor.keptPath);
    }
    for (; !m_overwritten.empty(); m_overwritten.pop_back())
        *m_overwritten.back().first = m_overwritten.back().second;
    m_collisions = m_keptCollisions;
    keep();
}

double SwitchSketch::formedSeconds() const
{
    double longest = 0;
    for (const Actor& actor : m_actors)
        longest = std::max(longest, actor.course.formedSeconds());
    return longest;
}

double SwitchSketch::typicalSeconds() const
{
    double sum = 0;
    for (const Actor& actor : m_actors)
        sum += squared(actor.course.formedSeconds());
    return std::sqrt(sum / std::max(1.0, static_cast<double>(m_actors.size())));
}

std::size_t SwitchSketch::actorOf(ShipIndex ship) const
{
    return std::ranges::lower_bound(m_actors, ship, {}, &Actor::ship) - m_actors.begin();
}

SwitchSketch::Course& SwitchSketch::change(std::size_t actor)
{
    Actor& changed = m_actors[actor];
    if (!std::exchange(changed.isChanged, true)) {
        m_changed.push_back(actor);
        changed.keptCourse = changed.course;
        std::swap(changed.path, changed.keptPath);
    }
    return changed.course;
}

// A wait is the largest of those that single ships impose, so the stagger can be asked pair by pair.
void SwitchSketch::updateWaits()
{
    m_delayed.clear();
    for (const std::size_t actor : m_changed) {
        for (std::size_t other = 0; other < m_actors.size(); ++other) {
            if (m_actors[other].isChanged && other <= actor)
                continue;
            const auto [first, second] = std::minmax(actor, other);
            const std::array passages{m_actors[first].course.passage, m_actors[second].course.passage};
            std::array<float, 2> delays{};
            if (mayCross(passages[0], passages[1])) {
                const std::vector<double> waits = staggerWaits(passages);
                delays = {static_cast<float>(waits[0]), static_cast<float>(waits[1])};
                m_work += workPerStagger;
            }
            if (write(entry(m_delays, first, second), delays[0]))
                m_delayed.push_back(first);
            if (write(entry(m_delays, second, first), delays[1]))
                m_delayed.push_back(second);
        }
    }
    for (const std::size_t actor : m_delayed) {
        const double wait = std::ranges::max(std::span(&entry(m_delays, actor, 0), m_actors.size()));
        if (wait != m_actors[actor].course.wait)
            change(actor).wait = wait;
    }
}

void SwitchSketch::draw(Actor& actor)
{
    static const SoloTrack parked{.x = {0}, .y = {0}};

    Course& course = actor.course;
    const Vec2 from = course.passage.from;
    const Vec2 passage = course.passage.to - from;
    course.track = course.tightness ? &m_tracks->track(actor.ship, passage, *course.tightness) : &parked;
    actor.path.draw(*course.track, from, passage.x < 0, course.wait);
    m_work += workPerSample * static_cast<std::int64_t>(actor.path.samples());
}

float SwitchSketch::risk(const Actor& first, const Actor& second)
{
    const double touching = first.radius + second.radius;
    if (!first.path.mayComeWithin(touching + strayDistance, second.path))
        return 0;
    m_work +=
        workPerSample * static_cast<std::int64_t>(std::max(first.path.samples(), second.path.samples()));
    const double gap = first.path.closestApproach(second.path) - touching;
    return static_cast<float>(std::clamp(0.5 - gap / (2 * strayDistance), 0.0, 1.0));
}

float& SwitchSketch::entry(std::vector<float>& table, std::size_t row, std::size_t column) const
{
    return table[row * m_actors.size() + column];
}

bool SwitchSketch::write(float& place, float value)
{
    if (place == value)
        return false;
    m_overwritten.emplace_back(&place, place);
    place = value;
    return true;
}

} // namespace echelon
