#include "core/planning/timed_path.h"

#include "core/sim/manoeuvres.h"

#include <bit>
#include <limits>

namespace echelon {

void TimedPath::draw(const SoloTrack& track, Vec2 start, bool isMirrored, double waitSeconds)
{
    // The wait seldom ends at a sample time, so each point lies between two of the track's.
    const double waitSamples = std::min(waitSeconds, drillSeconds) / trackSampleSeconds;
    const auto waiting = static_cast<std::size_t>(waitSamples) + 1;
    const auto lag = static_cast<float>(waitSamples - std::floor(waitSamples));
    const auto fill = [&](std::vector<float>& axis, const std::vector<float>& path, float from, float sign) {
        axis.resize(waiting + path.size());
        std::fill_n(axis.begin(), waiting, from);
        for (std::size_t next = 1; next < path.size(); ++next)
            axis[waiting + next - 1] = from + sign * (path[next] + lag * (path[next - 1] - path[next]));
        axis.back() = from + sign * path.back();
    };
    fill(m_x, track.x, static_cast<float>(start.x), isMirrored ? -1.0F : 1.0F);
    fill(m_y, track.y, static_cast<float>(start.y), 1);
    m_least = start + Vec2{isMirrored ? -track.most.x : track.least.x, track.least.y};
    m_most = start + Vec2{isMirrored ? -track.least.x : track.most.x, track.most.y};
}

double TimedPath::closestApproach(const TimedPath& other) const
{
    if (other.samples() > samples())
        return other.closestApproach(*this);

    // Squares order as their bits do, and compilers vectorise the minimum of integers but not of floats.
    std::int32_t closest = std::numeric_limits<std::int32_t>::max();
    const auto compare = [&](std::size_t sample, float x, float y) {
        const float apartX = m_x[sample] - x;
        const float apartY = m_y[sample] - y;
        closest = std::min(closest, std::bit_cast<std::int32_t>(apartX * apartX + apartY * apartY));
    };
    for (std::size_t sample = 0; sample < other.samples(); ++sample)
        compare(sample, other.m_x[sample], other.m_y[sample]);
    for (std::size_t sample = other.samples(); sample < samples(); ++sample)
        compare(sample, other.m_x.back(), other.m_y.back());
    return std::sqrt(std::bit_cast<float>(closest));
}

} // namespace echelon
