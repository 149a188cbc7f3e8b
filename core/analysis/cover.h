#pragma once

#include "core/analysis/battery.h"
#include "core/analysis/stations.h"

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
};

using Rose = std::array<Approach, roseSize>;

/// The means of the rose's fire, and what else tells two wings apart.
struct CoverFigures {
    double ahead = 0;     ///< Within 20° of the bow.
    double port = 0;      ///< Within 30° of the beam.
    double starboard = 0; ///< Likewise.
    double astern = 0;    ///< Within 20° of the stern.
    double allRound = 0;
    double blockedShare = 0;  ///< 0 to 1: of the fire in range, over the whole rose.
    int softShipsInFront = 0; ///< Carriers, missile ships and civilians that are met first in the front arc.
    int shipsUnderUmbrella = 0; ///< Those whose hull a friend's point defence reaches.
    int ships = 0;
    double dp = 0;

    bool operator==(const CoverFigures&) const = default;
};

/// Each ship turns its best arc to the enemy, but stays on its station. Fighters go anywhere, so they are not
/// counted. The ships' specs must outlive the cover.
class Cover {
public:
    explicit Cover(std::vector<Station> stations);
    Cover(const Design& design, WingIndex wing, RuleSet rules = RuleSet::Released);

    std::span<const Station> stations() const { return m_stations; }
    const Battery& battery(StationIndex ship) const { return m_batteries[ship]; }
    StationIndex size() const { return static_cast<StationIndex>(m_stations.size()); }

    Fire fireAt(Vec2 point) const;
    ShipFire fireFrom(StationIndex ship, Vec2 point) const;
    /// The ships that have the point in range, with the most fire first.
    std::vector<ShipFire> whoFiresAt(Vec2 point) const;
    /// No ship turns for a missile, so point defence counts by its arcs at rest.
    double pointDefenceAt(Vec2 point) const;

    Approach approach(int bearing) const;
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
    std::vector<Battery> m_batteries;
    Rose m_rose;
};

} // namespace echelon
