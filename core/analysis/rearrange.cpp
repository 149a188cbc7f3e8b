#include "core/analysis/rearrange.h"

#include "core/base/find.h"

#include <algorithm>

namespace echelon {
namespace {

/// A wing with some moves made.
struct Arrangement {
    Wing wing;
    std::vector<Station> stations;
    std::vector<fix::Move> moves;
    double cost = 0;           ///< Of the finding, as far as it is left.
    std::vector<ShipId> ships; ///< Those that it still concerns.
};

double cellsApart(fix::Move move)
{
    return std::hypot(move.to.row - move.from.row, move.to.col - move.from.col);
}

class Rearranger {
public:
    Rearranger(const Design& design, const Cover& cover, const Finding& finding)
        : m_spacing(design.spacing)
        , m_cover(cover)
        , m_key(finding.key())
        , m_known(wingFindings(cover))
        , m_fire(fireOfWing(cover))
        , m_triesLeft(workLimit / std::max(smallWing, cover.size() * cover.size()))
    {
    }

    /// Makes the move that leaves least of the finding. False if none lessens it.
    bool improve(Arrangement& arrangement)
    {
        const auto isBlamed = [&](const Station& station) {
            return contains(arrangement.ships, station.ship->id);
        };
        // Moving the first ship that is named is the plainest fix, and the quickest to find.
        const Station* first = findIf(arrangement.stations, [&](const Station& station) {
            return station.isSlotShip() && isBlamed(station);
        });
        return (first && makeBest(arrangement, movesOf(arrangement, first))) ||
               makeBest(arrangement, movesOf(arrangement, nullptr));
    }

private:
    /// Judging a layout takes time in the square of its ships.
    static constexpr int workLimit = 200'000;
    static constexpr int smallWing = 100;

    static double fireOfWing(const Cover& cover)
    {
        return cover.fireAround(0, endArc) + cover.fireAround(0, 180);
    }

    template <class Stations>
    auto* slotShipAt(Stations& stations, Cell cell) const
    {
        return findIf(stations, [position = positionOf(cell, m_spacing)](const Station& station) {
            return station.isSlotShip() && station.position == position;
        });
    }

    /// Of one ship, or of all if it is null. The shortest come first.
    std::vector<fix::Move> movesOf(const Arrangement& arrangement, const Station* only) const
    {
        std::vector<fix::Move> moves;
        for (const Slot& slot : arrangement.wing.slots) {
            const Station* mover = slotShipAt(arrangement.stations, slot.cell);
            if (!mover || (only && mover != only))
                continue;
            for (const Cell to : allCells) {
                const bool isSwap = slotShipAt(arrangement.stations, to);
                const bool isFree = !arrangement.wing.slotAt(to);
                if (to != slot.cell && to != centreCell && (isFree || (isSwap && (only || slot.cell < to))))
                    moves.push_back({slot.cell, to});
            }
        }
        std::ranges::stable_sort(moves, {}, cellsApart);
        return moves;
    }

    std::vector<Station> moved(std::vector<Station> stations, fix::Move move) const
    {
        Station* mover = slotShipAt(stations, move.from);
        if (Station* other = slotShipAt(stations, move.to))
            other->position = mover->position;
        mover->position = positionOf(move.to, m_spacing);
        return stations;
    }

    bool makeBest(Arrangement& arrangement, const std::vector<fix::Move>& moves)
    {
        constexpr double leastFireKept = 0.85;
        // As shares of the wing's fire.
        constexpr double priceOfCell = 0.02;
        constexpr double priceOfNewShape = 0.04;

        std::optional<fix::Move> best;
        Finding bestLeft{.cost = arrangement.cost};
        double bestScore = 0;
        for (const fix::Move move : moves) {
            if (m_triesLeft-- <= 0)
                break;
            const Cover cover(moved(arrangement.stations, move), &m_cover);
            const double fireKept = m_fire > 0 ? fireOfWing(cover) / m_fire : 1;
            if (fireKept < leastFireKept)
                continue;
            std::vector<Finding> findings = wingFindings(cover);
            // That one is about the spacing, and a move that keeps the fire is no cause of it.
            std::erase_if(findings, [](const Finding& each) { return each.as<problem::TooFarApart>(); });
            Finding* left = findIf(findings, [&](const Finding& each) { return each.key() == m_key; });
            const double cost = left ? left->cost : -1;
            const double score = fireKept - priceOfCell * cellsApart(move) -
                                 (arrangement.wing.slotAt(move.to) ? 0 : priceOfNewShape);
            const bool isBetter =
                cost < bestLeft.cost || (best && cost == bestLeft.cost && score > bestScore);
            if (isBetter && !hasNewFinding(m_known, findings)) {
                best = move;
                bestLeft = left ? std::move(*left) : Finding{.cost = cost};
                bestScore = score;
            }
        }
        if (!best)
            return false;
        arrangement.stations = moved(arrangement.stations, *best);
        applyMove(arrangement.wing, *best);
        arrangement.moves.push_back(*best);
        arrangement.cost = bestLeft.cost;
        arrangement.ships = std::move(bestLeft.ships);
        return true;
    }

    Spacing m_spacing;
    const Cover& m_cover;
    std::string_view m_key;
    std::vector<Finding> m_known;
    double m_fire;
    int m_triesLeft;
};

} // namespace

std::optional<fix::MoveSlots> rearrangement(const Design& design, WingIndex wing, const Cover& cover,
                                            const Finding& finding)
{
    constexpr std::size_t mostMoves = 6;

    Rearranger rearranger(design, cover, finding);
    Arrangement arrangement{.wing = design.wings[wing],
                            .stations = cover.stations(),
                            .cost = finding.cost,
                            .ships = finding.ships};
    // A cost below 0 marks a finding that is gone.
    while (arrangement.cost >= 0) {
        if (arrangement.moves.size() == mostMoves || !rearranger.improve(arrangement))
            return std::nullopt;
    }
    return fix::MoveSlots{wing, std::move(arrangement.moves)};
}

} // namespace echelon
