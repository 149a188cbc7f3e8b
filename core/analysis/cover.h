#pragma once

#include "core/analysis/battery.h"
#include "core/analysis/stations.h"

#include <memory>
#include <span>

// What a wing at rest does to an enemy. Fire is in damage per second, and bearings are degrees clockwise from
// the bow.
namespace echelon {

/// How near an enemy comes to the first hull that he meets, in su: near enough for nearly every gun.
constexpr double fightingRange = 400;
constexpr int roseStep = 10; ///< Degrees
constexpr int roseSize = 360 / roseStep;
/// A ship that is met first within so many degrees of the bow is in the front line.
constexpr int frontArc = 40;

constexpr int endArc = 20;   ///< Degrees to each side, of the figures for ahead and astern.
constexpr int flankArc = 30; ///< Likewise, of those for port and starboard.

/// An index into a cover's stations.
using StationIndex = int;
constexpr StationIndex noStation = -1;

struct Fire {
    double delivered = 0;
    double blocked = 0; ///< In range, but held because a friend is in the line.

    bool operator==(const Fire&) const = default;
};

struct ShipFire {
    StationIndex ship = noStation;
    Fire fire;
    StationIndex blocker = noStation; ///< The nearest friend in the line, if that holds any fire.
};

/// An enemy who flies at the commander from one bearing, until he is at fighting range of a hull.
struct Approach {
    int bearing = 0;
    Vec2 point;                        ///< Where he stops.
    StationIndex metFirst = noStation; ///< noStation if no ship lies near his path.
    Fire fire;

    bool isWithin(int halfArc, int of) const { return std::abs(wrapDegrees(bearing - of)) <= halfArc; }
};

using Rose = std::array<Approach, roseSize>;

/// The means of the rose's fire, and what else tells two wings apart.
struct CoverFigures {
    double ahead = 0;
    double port = 0;
    double starboard = 0;
    double astern = 0;
    double allRound = 0;
    double blockedShare = 0;  ///< 0 to 1: of the fire in range, over the whole rose.
    int softShipsInFront = 0; ///< Carriers, missile ships and civilians that are met first in the front arc.
    int shipsUnderUmbrella = 0; ///< Those whose hull a friend's point defence reaches.
    int ships = 0;
    double dp = 0;

    bool operator==(const CoverFigures&) const = default;
};

/// The unit vector along a bearing. Mirrored bearings give exactly mirrored vectors.
Vec2 directionOf(int bearing);

/// Each ship turns its best arc to the enemy, but stays on its station. Fighters go anywhere, so they are not
/// counted. The ships' specs must outlive the cover.
class Cover {
public:
    /// A search over layouts is several times faster with `earlier`: a cover of the same ships.
    explicit Cover(std::vector<Station> stations, const Cover* earlier = nullptr);
    Cover(const Design& design, WingIndex wing, RuleSet rules = RuleSet::Released);

    const std::vector<Station>& stations() const { return m_stations; }
    const Battery& battery(StationIndex ship) const { return *m_batteries[ship]; }
    const ShipSpec& ship(StationIndex index) const { return *m_stations[index].ship; }
    StationIndex size() const { return static_cast<StationIndex>(m_stations.size()); }

    Fire fireAt(Vec2 point) const;
    ShipFire fireFrom(StationIndex ship, Vec2 point) const;
    /// The ships that have the point in range, with the most fire first.
    std::vector<ShipFire> whoFiresAt(Vec2 point) const;
    /// No ship turns for a missile, so point defence counts by its arcs at rest.
    double pointDefenceAt(Vec2 point) const;

    /// Where an enemy from any bearing stops, and whom he meets. The fire is left out.
    Approach meet(int bearing) const;
    const Rose& rose() const { return m_rose; }
    CoverFigures figures() const;
    /// The mean fire over the rose's bearings within `halfArc` degrees of `bearing`.
    double fireAround(int bearing, int halfArc) const;
    /// The carriers, missile ships and civilians that are met first within the front arc.
    std::vector<StationIndex> softShipsInFront() const;

private:
    StationIndex blockerOf(StationIndex ship, Vec2 point) const;
    bool isUnderUmbrella(StationIndex ship) const;

    std::vector<Station> m_stations;
    std::vector<std::shared_ptr<const Battery>> m_batteries;
    Rose m_rose;
};

} // namespace echelon
