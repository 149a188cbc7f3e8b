#pragma once

#include "widgets/forms/bound_form.h"

#include <QCoreApplication>

namespace echelon {

/// The fields for all of a hull: its figures, its weapons and its fighters.
class HullFields {
    Q_DECLARE_TR_FUNCTIONS(HullFields)

public:
    static void addTo(BoundForm<ShipSpec>& form);

private:
    static void addFigures(BoundForm<ShipSpec>& form);
    static void addReset(BoundForm<ShipSpec>& form, Figure figure);
    static void addArms(BoundForm<ShipSpec>& form);
    static void addManualFigures(BoundForm<ManualHull>& form);
    static void addFighterWings(BoundForm<ShipSpec>& form);
    static void addFighterWing(BoundForm<FighterWing>& form, int number);
};

} // namespace echelon
