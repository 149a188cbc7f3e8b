#pragma once

#include "core/model/design.h"

#include <span>

// The edits that must keep ids, cells, targets and cues in step. Set any other field directly.
// An edit that cannot be done changes nothing.
namespace echelon {

/// Keeps a new, built-in or hand-flown scenario under a name that no other has. Returns its index, or
/// none if the design is full.
std::optional<int> addScenario(Design& design, Scenario scenario);
void removeScenario(Design& design, int index);
/// A name that another has gets a number, and an empty one is refused.
void renameScenario(Design& design, int index, const std::string& name);

/// Adds a group that faces the origin, led by the first of `hulls`. Returns its index.
std::optional<int> addHostileGroup(Scenario& scenario, Vec2 position, std::span<const ShipSpec> hulls);
void removeHostileGroup(Scenario& scenario, int group);
/// Takes 6 or 7. Ships that the smaller grid has no cell for move to free ones.
void setGridCells(HostileGroup& group, int cells);
/// Swaps with the ship in that cell, if there is one.
void moveHostile(HostileGroup& group, int member, Cell cell);

/// Adds a copy of `hull` in the free cell nearest the leader. Returns its id, empty if there is no room.
ShipId addHostile(Scenario& scenario, int group, ShipSpec hull);
/// Returns its id, empty if there is no room.
ShipId addBase(Scenario& scenario, Vec2 position, bool isFriendly);
/// Gives a hostile or a base another hull, and keeps its id.
void refit(ShipSpec& ship, ShipSpec hull);
/// Takes out a hostile, a base or a friendly ship's plan, and every target and call that names it.
void forgetShip(Scenario& scenario, const ShipId& ship);

/// For a hostile or a friendly ship.
void setPlan(Scenario& scenario, const ShipId& ship, AttackPlan plan);
/// Returns a friendly ship to usualPlan().
void clearPlan(Scenario& scenario, const ShipId& ship);

/// Puts it after the cues of the same time. Returns its index.
std::optional<int> addCue(Scenario& scenario, Cue cue);
void removeCue(Scenario& scenario, int index);
/// Returns its new index.
std::optional<int> moveCue(Scenario& scenario, int index, double seconds);

/// The route that the commander sets out on. It has no points if there is none.
Route openingRoute(const Scenario& scenario);
void setOpeningRoute(Scenario& scenario, Route route);

} // namespace echelon
