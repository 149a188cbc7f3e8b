#pragma once

#include "core/io/utf8.h"
#include "core/model/assignments.h"
#include "core/planning/shapes.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

/// What a ship is called on screen and in messages.
enum class ShipNaming : std::uint8_t { ByHull, ByName };

/// What the player reads for the parts of a design.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(HullSize size);
    static QString of(Tightness tightness);
    static QString of(EscortRole role);
    static QString of(CombatRole role);
    static QString of(Personality personality);
    static QString of(WeaponType type);
    static QString of(WeaponSize size);
    static QString of(DamageType type);
    static QString of(ShieldType type);
    static QString of(FighterRole role);
    static QString of(Figure figure);
    static QString of(Shape shape);
    /// "D4"
    static QString of(Cell cell);
    /// "A" to "G", from port to starboard.
    static QString column(int col);
    /// "1" to "7", from the front.
    static QString row(int row);

    /// One letter, the cue that goes with each colour.
    static QString letter(Tightness tightness);
    static QString letter(EscortRole role);

    static QString unit(Figure figure);
    static QString anyShipOf(HullSize size);

    /// For the whole program, like its language. It starts as ByHull.
    static void setShipNaming(ShipNaming naming);
    static ShipNaming shipNaming();
    /// "Onslaught", or "Eagle 2" where several would read the same. The id, if the fleet lacks the ship.
    /// It takes one pass over the fleet, so use ships() to list them all.
    static QString ship(const Design& design, const ShipId& id);
    /// The same, but a ship from outside the fleet, such as an enemy, is named too.
    static QString ship(const Design& design, const ShipSpec& ship);
    /// Of every ship, in the fleet's order.
    static QStringList ships(const Design& design);
    /// Whichever of its name and its hull ship() leaves out. May be empty.
    static QString subtitle(const ShipSpec& ship);
    /// The hull's name, or else its id, or else the ship's size.
    static QString hull(const ShipSpec& ship);
    /// "Lost", "Mothballed" or "Home". Empty for a ship that deploys.
    static QString absence(const ShipSpec& ship);
    static QString occupant(const Design& design, const Occupant& occupant);
    /// The same, but an open slot says what it wants: "Open: Carrier, Cruiser, like Heron".
    static QString slot(const Design& design, const Slot& slot);
    /// The hull that an open slot would like. Empty if any will do, or if only a hash of its id is known.
    static QString wantedHull(const Vacancy& vacancy);
    /// "W2"
    static QString wingKey(WingIndex wing);
    /// "W2 Wall"
    static QString wing(const Design& design, WingIndex wing);
    /// "W1 W3", "W1–W6" or "Guard of Resolute"
    static QString assignment(const Design& design, const Assignment& assignment);
    /// "Kestrel left W1 W3"
    static QString transfer(const Design& design, const Transfer& transfer);
    /// "A, B and C"
    static QString list(QStringList names);
    static QString whole(double number);
    /// "1:05"
    static QString clock(double seconds);
};

} // namespace echelon
