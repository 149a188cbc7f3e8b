#include "core/analysis/fire_map.h"

#include <algorithm>

namespace echelon {
namespace {

/// Adds `damageAt` of each sample within `radius` of `centre`.
void addWithin(std::vector<float>& map, const MapArea& area, Vec2 centre, double radius, auto damageAt)
{
    const auto firstFrom = [&](double offset, int count) {
        return static_cast<int>(std::clamp(std::ceil(offset / area.pitch), 0.0, static_cast<double>(count)));
    };
    const double down = area.first.y - centre.y;
    const double across = centre.x - area.first.x;
    const int endRow = firstFrom(down + radius, area.rows);
    for (int row = firstFrom(down - radius, area.rows); row < endRow; ++row) {
        const double half = std::sqrt(std::max(0.0, squared(radius) - squared(down - row * area.pitch)));
        const int endColumn = firstFrom(across + half, area.columns);
        for (int column = firstFrom(across - half, area.columns); column < endColumn; ++column)
            map[row * area.columns + column] += static_cast<float>(damageAt(area.pointAt(column, row)));
    }
}

} // namespace

std::vector<float> fireMap(const Cover& cover, MapKind kind, const MapArea& area)
{
    std::vector<float> map(static_cast<std::size_t>(area.columns) * area.rows);
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        const Battery& battery = cover.battery(ship);
        const Vec2 position = cover.stations()[ship].position;
        if (kind == MapKind::Fire) {
            addWithin(map, area, position, battery.reach(),
                      [&](Vec2 point) { return cover.fireFrom(ship, point).fire.delivered; });
            continue;
        }
        for (const Mount& mount : kind == MapKind::Arcs ? battery.weapons() : battery.pointDefence()) {
            if (kind == MapKind::Arcs && mount.isGuided)
                continue;
            const Vec2 muzzle = position + fromHullAxes(mount.weapon->place, restingBow);
            addWithin(map, area, muzzle, mount.range, [&](Vec2 point) {
                return mount.arc.holds(toHullAxes(point - muzzle, restingBow)) ? mount.damage : 0;
            });
        }
    }
    return map;
}

} // namespace echelon
