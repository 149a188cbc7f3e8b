#include "core/control/stagger.h"

#include <algorithm>
#include <numeric>

namespace echelon {
namespace {

/// Ends count, and parallels never do. The tolerances keep that true on a grid, where paths meet
/// exactly and rounding would otherwise decide.
bool pathsCross(const Passage& a, const Passage& b)
{
    constexpr double parallelBelow = 0.001; // su²
    constexpr double endTolerance = 1e-9;

    const Vec2 alongA = a.to - a.from;
    const Vec2 alongB = b.to - b.from;
    const double skew = cross(alongA, alongB);
    if (std::abs(skew) < parallelBelow)
        return false;
    const auto liesOnPath = [](double share) { return share >= -endTolerance && share <= 1 + endTolerance; };
    const Vec2 between = b.from - a.from;
    return liesOnPath(cross(between, alongB) / skew) && liesOnPath(cross(between, alongA) / skew);
}

} // namespace

std::vector<double> staggerWaits(std::span<const Passage> passages)
{
    constexpr double waitShare = 0.4; // Of the other ship's travel time.

    const auto lengthOf = [&](std::size_t index) {
        return distance(passages[index].from, passages[index].to);
    };
    std::vector<std::size_t> order(passages.size());
    std::iota(order.begin(), order.end(), 0);
    // In the mod's single precision, so that equal paths tie and keep their order.
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return static_cast<float>(lengthOf(index)); });

    std::vector<double> waits(passages.size());
    for (auto ship = order.begin(); ship != order.end(); ++ship) {
        for (const std::size_t nearer : std::span(order.begin(), ship)) {
            if (pathsCross(passages[*ship], passages[nearer])) {
                const double travelSeconds = lengthOf(nearer) / std::max(1.0, passages[nearer].topSpeed);
                waits[*ship] = std::max(waits[*ship], waitShare * travelSeconds);
            }
        }
    }
    return waits;
}

} // namespace echelon
