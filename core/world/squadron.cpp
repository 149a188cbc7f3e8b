#include "core/world/squadron.h"

#include "core/world/inertia.h"

namespace echelon {

const FighterCraft& Squadron::craft() const
{
    static const FighterCraft usual;
    return spec->craft ? *spec->craft : usual;
}

bool Squadron::isSpent() const
{
    return (!spec->craft || spec->craft->role == FighterRole::Bomber) &&
           !armament->hasMissilesLeft(weapons) && armament->hasRole(WeaponRole::Missile);
}

Vec2 Squadron::positionOf(int fighter) const
{
    const double ring = fighterRadius * std::sqrt(2.0 * (spec->count - 1));
    return position + unitAt(360.0 * fighter / spec->count) * ring;
}

void Squadron::setFighters(int count)
{
    fighters = count;
    hitpoints = craft().hitpoints;
    armour = craft().armour;
}

void Squadron::fly(const DesiredMotion& desired, double zoneRadius)
{
    velocity +=
        atMost(desired.velocity - velocity, desired.accelerationShare * mobility.acceleration * stepSeconds);
    velocity = alongZoneEdge(position, velocity, zoneRadius);
    position += velocity * stepSeconds;
}

} // namespace echelon
