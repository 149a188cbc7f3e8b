#include "core/planning/switch_search.h"

namespace echelon {
namespace {

constexpr double leastSearchGain = 1e-4;

} // namespace

SwitchSearch::SwitchSearch(const SearchSpace& space, SearchStart start, Random random)
    : m_space(space)
    , m_mostSeconds(start.mostSeconds)
    , m_random(random)
    , m_now{std::move(start.arrangement), std::move(start.sketches)}
    , m_tried(m_now)
{
}

Arrangement SwitchSearch::anneal(double temperature, double work, const std::stop_token& stop)
{
    constexpr double lastTemperature = 0.05;

    // A search that has strayed past the slow limits goes back, and then checks them more often.
    State allowed = m_now;
    Arrangement best = m_now.arrangement;
    double bestCost = m_now.cost;
    int changesPerCheck = 1;
    int unchecked = 0;
    while (m_work < work && !stop.stop_requested()) {
        const double limit =
            -std::lerp(temperature, lastTemperature, m_work / work) * std::log(1 - m_random.next());
        const double rise = tryChange(limit);
        if (rise > limit)
            continue;
        keepChange(rise);
        const bool isBest = m_now.cost < bestCost - leastSearchGain;
        if (++unchecked < changesPerCheck && !isBest)
            continue;
        unchecked = 0;
        m_work += m_space.workPerCheck();
        if (!m_space.allows(m_now.arrangement)) {
            m_now = allowed;
            changesPerCheck = (changesPerCheck + 1) / 2;
            continue;
        }
        allowed = m_now;
        ++changesPerCheck;
        if (isBest) {
            best = m_now.arrangement;
            bestCost = m_now.cost;
        }
    }
    return best;
}

std::map<double, Arrangement> SwitchSearch::neighbours(double work, const std::stop_token& stop)
{
    constexpr double sketchError = 2; // Hull hits

    // The same change always rises by as much, so it is listed once.
    std::map<double, Arrangement> byRise;
    while (m_work < work && !stop.stop_requested()) {
        if (const double rise = tryChange(sketchError); rise <= sketchError)
            byRise.try_emplace(rise, m_tried.arrangement);
    }
    return byRise;
}

double SwitchSearch::tryChange(double limit)
{
    constexpr int workPerChange = 40;
    // Most changes are bad, and show it at once. This much may yet be won back in the other switches.
    constexpr double hope = 2;

    m_work += workPerChange;
    m_tried.arrangement = m_now.arrangement;
    if (!m_space.change(m_tried.arrangement, m_random) || m_tried.arrangement == m_now.arrangement)
        return HUGE_VAL;

    const auto isChanged = [&](WingIndex wing) {
        return m_tried.arrangement.wings[wing] != m_now.arrangement.wings[wing];
    };
    double rise = m_space.penalty(m_tried.arrangement) - m_space.penalty(m_now.arrangement);
    double seconds = 0;
    double moreSeconds = 0;
    m_touched.clear();
    for (std::size_t index = 0; index < m_now.sketches.size(); ++index) {
        const SwitchSketch& before = m_now.sketches[index];
        seconds += before.formedSeconds();
        if (!isChanged(before.wings().from) && !isChanged(before.wings().to))
            continue;
        if (rise > limit + hope)
            return HUGE_VAL;
        SwitchSketch& after = m_tried.sketches[index] = before;
        m_work += after.rearrange(m_tried.arrangement);
        m_touched.push_back(index);
        rise += after.hullHits() - before.hullHits();
        moreSeconds += after.formedSeconds() - before.formedSeconds();
    }
    return rise + hitsPerSecond * moreSeconds + lateCost(seconds + moreSeconds) - lateCost(seconds);
}

void SwitchSearch::keepChange(double rise)
{
    std::swap(m_now.arrangement, m_tried.arrangement);
    for (const std::size_t index : m_touched)
        std::swap(m_now.sketches[index], m_tried.sketches[index]);
    m_now.cost += rise;
}

double SwitchSearch::lateCost(double seconds) const
{
    constexpr double hitsPerLateSecond = 0.5;

    return hitsPerLateSecond * std::max(0.0, seconds - m_mostSeconds);
}

} // namespace echelon
