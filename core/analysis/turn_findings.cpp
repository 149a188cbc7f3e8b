#include "core/analysis/turn_findings.h"

#include "core/analysis/wing_findings.h"
#include "core/base/find.h"
#include "core/sim/simulation.h"

#include <set>

namespace echelon {
namespace {

struct TurnHits {
    problem::TurnCollides counts;
    std::vector<ShipId> ships; ///< In order of their first hit.
    Moment first;
};

/// A steady wheel, as a player would lead one. No formation survives its commander spinning on the spot.
Scenario quarterTurn(WingIndex wing, int side)
{
    constexpr int steps = 6;
    constexpr double secondsPerStep = 5;
    constexpr double farAway = 1e6; // su

    Scenario scenario{.seconds = 90, .startWing = wing, .pilotsRest = true};
    for (int step = 0; step < steps; ++step) {
        const Vec2 heading = directionOf(side * (step + 1) * 90 / steps);
        scenario.cues.push_back(
            {step * secondsPerStep, FlyRoute{{.points = {heading * farAway}, .speed = 0}}});
    }
    return scenario;
}

bool hasFormedAgain(const Simulation& simulation)
{
    const Ship& commander = simulation.world()[simulation.controller().commander()];
    return std::abs(commander.heading.y) < 0.05 &&
           std::ranges::all_of(simulation.controller().slotShips(),
                               [](const SlotShip& slotShip) { return slotShip.keeper.isInLeash(); });
}

/// No change to a wing keeps two escorts apart.
bool hasSlotShip(const Simulation& simulation, ShipPair pair)
{
    return std::ranges::any_of(simulation.controller().slotShips(), [&](const SlotShip& slotShip) {
        return slotShip.ship == pair.first || slotShip.ship == pair.second;
    });
}

std::set<ShipPair> pairsWithSlotShip(const Simulation& simulation, std::span<const Collision> collisions)
{
    std::set<ShipPair> pairs;
    for (const Collision& collision : collisions) {
        if (hasSlotShip(simulation, collision.ships))
            pairs.insert(collision.ships);
    }
    return pairs;
}

void noteHit(const Simulation& simulation, const Scenario& scenario, ShipPair pair, TurnHits& hits)
{
    if (!hasSlotShip(simulation, pair))
        return;
    if (hits.ships.empty())
        hits.first = {scenario, simulation.step()};
    for (const ShipIndex ship : {pair.first, pair.second}) {
        if (const ShipId& id = simulation.world()[ship].spec->id; !contains(hits.ships, id))
            hits.ships.push_back(id);
    }
}

enum class FlyUntil : std::uint8_t { Formed, FirstHit };

TurnHits flyTurns(const Design& design, WingIndex wing, RuleSet rules, FlyUntil until,
                  const std::stop_token& stop)
{
    TurnHits hits;
    for (const int side : {1, -1}) {
        const Scenario scenario = quarterTurn(wing, side);
        Simulation simulation(design, scenario, {.rules = rules});
        // Ships that overlap at rest have a finding of their own.
        simulation.advance();
        RunLog log;
        for (std::size_t seen = 0; simulation.step() < stepsToFly(scenario) && !hasFormedAgain(simulation);) {
            if (stop.stop_requested() || (until == FlyUntil::FirstHit && !hits.ships.empty()))
                return hits;
            simulation.advance(&log);
            for (; seen < log.hullHits.size(); ++seen)
                noteHit(simulation, scenario, log.hullHits[seen].ships, hits);
        }
        const std::set<ShipPair> hulls = pairsWithSlotShip(simulation, log.hullHits);
        hits.counts.hullHits += static_cast<int>(hulls.size());
        for (const ShipPair pair : pairsWithSlotShip(simulation, log.collisions))
            hits.counts.nearMisses += hulls.contains(pair) ? 0 : 1;
    }
    return hits;
}

/// The two that are nearest the commander, where a station moves least in a turn.
std::vector<Cell> freeCellsBeside(const Wing& wing, Cell cell)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(allCells, std::back_inserter(cells), [&](Cell other) {
        return std::abs(other.row - cell.row) <= 1 && std::abs(other.col - cell.col) <= 1 &&
               other != centreCell && !wing.slotAt(other);
    });
    std::ranges::stable_sort(cells, {}, [](Cell other) { return lengthSquared(positionOf(other, {})); });
    cells.resize(std::min<std::size_t>(cells.size(), 2));
    return cells;
}

/// The least disturbing first. Ships hit in a turn when they follow their stations at different paces.
std::vector<Fix> fixesToTry(const Design& design, WingIndex wing, const Cover& cover, const TurnHits& hits)
{
    std::vector<Cell> cells;
    for (const Station& station : cover.stations()) {
        if (station.isSlotShip() && contains(hits.ships, station.ship->id))
            cells.push_back(station.slot->cell);
    }
    std::vector<Fix> fixes;
    if (cells.size() == 2)
        fixes.emplace_back(fix::MoveSlots{wing, {{cells[0], cells[1]}}});
    for (const Tightness tightness : {Tightness::Hold, Tightness::Defend}) {
        const auto differs = [&](Cell cell) {
            return design.wings[wing].slotAt(cell)->tightness != tightness;
        };
        if (std::ranges::any_of(cells, differs))
            fixes.emplace_back(fix::SetTightness{wing, cells, tightness});
    }
    for (const Cell cell : std::span(cells).first(std::min<std::size_t>(cells.size(), 2))) {
        for (const Cell to : freeCellsBeside(design.wings[wing], cell))
            fixes.emplace_back(fix::MoveSlots{wing, {{cell, to}}});
    }
    for (const int more : {100, 200, 400}) {
        const Spacing wider{design.spacing.column + more, design.spacing.row + more};
        if (std::max(wider.column, wider.row) <= maxSpacing)
            fixes.emplace_back(fix::SetSpacing{wider});
    }
    return fixes;
}

} // namespace

bool hitsInTurn(const Design& design, WingIndex wing, RuleSet rules, const std::stop_token& stop)
{
    return !flyTurns(design, wing, rules, FlyUntil::FirstHit, stop).ships.empty();
}

std::optional<Finding> turnFinding(const Design& design, WingIndex wing, RuleSet rules,
                                   const std::stop_token& stop)
{
    const Cover cover(design, wing, rules);
    if (cover.size() == 0 || !cover.stations().front().isCommander)
        return std::nullopt;
    const TurnHits hits = flyTurns(design, wing, rules, FlyUntil::Formed, stop);
    if (hits.ships.empty())
        return std::nullopt;
    Finding finding{.problem = hits.counts,
                    .ships = hits.ships,
                    .wing = wing,
                    .cost = static_cast<double>(hits.counts.hullHits),
                    .moment = hits.first};
    const std::vector<Finding> known = wingFindings(cover);
    for (const Fix& tried : fixesToTry(design, wing, cover, hits)) {
        Design changed = design;
        applyFix(changed, tried);
        if (!hasNewFinding(known, wingFindings(Cover(changed, wing, rules))) &&
            !hitsInTurn(changed, wing, rules, stop)) {
            finding.fix = tried;
            return finding;
        }
    }
    return std::nullopt;
}

} // namespace echelon
