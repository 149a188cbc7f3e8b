#include "core/world/contacts.h"

#include "core/world/line_of_fire.h"

#include <utility>

namespace echelon {
namespace {

using Outline = std::span<const Vec2>;

bool anyEdge(Outline outline, auto matches)
{
    Vec2 previous = outline.back();
    return std::ranges::any_of(outline,
                               [&](Vec2 corner) { return matches(std::exchange(previous, corner), corner); });
}

/// A ray from a point inside crosses an odd number of edges.
bool encloses(Outline outline, Vec2 point)
{
    bool isInside = false;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
            isInside = !isInside;
        from = to;
    }
    return isInside;
}

bool crossesOutline(Outline outline, Vec2 start, Vec2 end)
{
    return anyEdge(outline, [&](Vec2 from, Vec2 to) {
        return (cross(end - start, from - start) > 0) != (cross(end - start, to - start) > 0) &&
               (cross(to - from, start - from) > 0) != (cross(to - from, end - from) > 0);
    });
}

bool outlineMeetsCircle(const Ship& outlined, const Ship& round)
{
    const Vec2 centre = toHullAxes(round.position - outlined.position, outlined.heading);
    return encloses(outlined.spec->outline, centre) ||
           anyEdge(outlined.spec->outline,
                   [&](Vec2 from, Vec2 to) { return passesWithin(from, to, centre, round.radius); });
}

/// Works in the first ship's axes.
bool outlinesMeet(const Ship& first, const Ship& second)
{
    const Outline own = first.spec->outline;
    const Outline other = second.spec->outline;
    const Vec2 centre = toHullAxes(second.position - first.position, first.heading);
    const Vec2 heading = toHullAxes(second.heading, first.heading);
    const auto placed = [&](Vec2 corner) { return centre + fromHullAxes(corner, heading); };

    // Edges that lie beyond the first hull, along the line between the ships, need no closer look.
    double farthest = dot(own.front(), centre);
    for (const Vec2 corner : own)
        farthest = std::max(farthest, dot(corner, centre));
    Vec2 from = placed(other.back());
    for (const Vec2 corner : other) {
        const Vec2 to = placed(corner);
        if (std::min(dot(from, centre), dot(to, centre)) <= farthest && crossesOutline(own, from, to))
            return true;
        from = to;
    }
    return encloses(own, from) || encloses(other, toHullAxes(own.front() - centre, heading));
}

} // namespace

bool hullsOverlap(const Ship& first, const Ship& second)
{
    if (lengthSquared(second.position - first.position) >= squared(first.hullRadius + second.hullRadius))
        return false;
    if (first.hasOutline() && second.hasOutline())
        return outlinesMeet(first, second);
    if (first.hasOutline())
        return outlineMeetsCircle(first, second);
    return !second.hasOutline() || outlineMeetsCircle(second, first);
}

void Contacts::Pairs::startStep()
{
    std::swap(now, before);
    now.clear();
    begun.clear();
}

void Contacts::Pairs::add(ShipPair pair)
{
    now.push_back(pair);
    if (!std::ranges::binary_search(before, pair))
        begun.push_back(pair);
}

void Contacts::update(const World& world)
{
    m_circles.startStep();
    m_hulls.startStep();
    for (const ShipPair pair : world.proximity.closePairs()) {
        const Ship& first = world[pair.first];
        const Ship& second = world[pair.second];
        const double reach = std::max(first.radius + second.radius, first.hullRadius + second.hullRadius);
        if (lengthSquared(second.position - first.position) >= squared(reach) || !first.isLivingFriend() ||
            !second.isLivingFriend())
            continue;
        if (overlap(first, second))
            m_circles.add(pair);
        if (hullsOverlap(first, second))
            m_hulls.add(pair);
    }
}

} // namespace echelon
