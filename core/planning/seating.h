#pragma once

#include "core/analysis/stations.h"
#include "core/planning/shape_places.h"

#include <functional>
#include <span>

// Which ship belongs in which place of a shape. Shape and Suggest share these rules.
namespace echelon {

/// What the rules need to know of a ship. The spec must outlive it.
struct ShipProfile {
    explicit ShipProfile(const ShipSpec& ship);

    const ShipSpec* spec;
    CombatRole role;
    double sturdiness;        ///< How well it holds a place in the line, for comparing ships.
    bool firesToPort = false; ///< Both are set for a ship with two broadsides.
    bool firesToStarboard = false;
    std::optional<Cell> elsewhere; ///< Its cell in a wing that it will switch from.

    bool isFast() const { return role == CombatRole::Flanker || role == CombatRole::Phase; }
};

/// The ships to lay out, and whom they fly around.
struct Company {
    const ShipSpec* commander = nullptr; ///< May be null.
    std::vector<ShipProfile> ships;
    Spacing spacing;
    std::vector<Cell> blocked; ///< By the commander's escorts.

    /// How many ships the grid can hold.
    std::size_t room() const { return allCells.size() - 1 - blocked.size(); }
    ShapeNeeds needs() const;
};

/// The cells that the ship's escorts are in the way of, while it commands.
std::vector<Cell> cellsBlockedByEscorts(const Design& design, const ShipSpec& commander);

Tightness tightnessFor(CombatRole role, Shape shape);

/// For each place, the index of its ship in the company.
using Seating = std::vector<std::size_t>;

/// Judges who sits where in one drawing of a shape. The company must outlive it, and fit on the grid.
class SeatingRules {
public:
    SeatingRules(const Company& company, std::vector<ShapePlace> places);

    std::span<const ShapePlace> places() const { return m_places; }
    /// The seating that breaks the rules least.
    Seating best() const;
    /// The same, but it also gives way where that brings clearly more fire ahead. It is slower.
    Seating bestForFireAhead() const;
    /// How far a seating is from what a player would choose. One is about as bad as a hull hit.
    double misfit(const Seating& seating) const;
    /// The commander and the seated ships, without escorts.
    std::vector<Station> stationsOf(const Seating& seating) const;
    /// Trades the ships of two places, and those of the mirrored places too if `onBothSides`. False, with
    /// nothing changed, if the places are for different kinds of ship.
    bool trade(Seating& seating, std::size_t first, std::size_t second, bool onBothSides) const;

private:
    Seating bySturdiness() const;
    /// Trades places for as long as that lowers the cost.
    Seating improved(Seating seating, const std::function<double(const Seating&)>& costOf) const;
    double escortPackageLoss(const Seating& seating, std::size_t place) const;

    const Company* m_company;
    std::vector<ShapePlace> m_places;
    std::vector<std::size_t> m_mirrors; ///< By place. Its own index if nothing mirrors it.
    std::vector<double> m_weights;      ///< By ship: its sturdiness, as a share of the most in its group.
};

} // namespace echelon
