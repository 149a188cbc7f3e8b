#pragma once

#include "core/planning/solo_tracks.h"

namespace echelon {

/// Where a ship is at every sample time of a drill: its solo track, put in place and delayed.
class TimedPath {
public:
    void draw(const SoloTrack& track, Vec2 start, bool isMirrored, double waitSeconds);

    /// The ship rests after these.
    std::size_t samples() const { return m_x.size(); }

    /// A quick test, by the boxes around the two paths.
    bool mayComeWithin(double range, const TimedPath& other) const
    {
        return m_least.x - range <= other.m_most.x && other.m_least.x - range <= m_most.x &&
               m_least.y - range <= other.m_most.y && other.m_least.y - range <= m_most.y;
    }

    double closestApproach(const TimedPath& other) const;

private:
    std::vector<float> m_x;
    std::vector<float> m_y;
    Vec2 m_least;
    Vec2 m_most;
};

} // namespace echelon
