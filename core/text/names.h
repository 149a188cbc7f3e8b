#pragma once

#include "core/io/utf8.h"
#include "core/model/assignments.h"
#include "core/planning/shapes.h"

#include <QCoreApplication>
#include <QString>

namespace echelon {

/// What the player reads for the parts of a design.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(HullSize size);
    static QString of(Tightness tightness);
    static QString of(EscortRole role);
    static QString of(WeaponType type);
    static QString of(Figure figure);
    static QString of(Shape shape);
    static QString of(Cell cell);

    /// One letter, the cue that goes with each colour.
    static QString letter(Tightness tightness);
    static QString letter(EscortRole role);

    static QString unit(Figure figure);
    static QString anyShipOf(HullSize size);
    /// The ship's name, or its id if the fleet lacks it.
    static QString ship(const Design& design, const ShipId& id);
    static QString occupant(const Design& design, const Occupant& occupant);
    /// "W2"
    static QString wingKey(WingIndex wing);
    /// "W2 Wall"
    static QString wing(const Design& design, WingIndex wing);
    /// "W1 W3" or "Guard of Resolute"
    static QString assignment(const Design& design, const Assignment& assignment);
    /// "Kestrel left W1 W3"
    static QString transfer(const Design& design, const Transfer& transfer);
    static QString whole(double number);
    /// "1:05"
    static QString clock(double seconds);
};

} // namespace echelon
