#pragma once

#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"

#include <QCoreApplication>

namespace echelon {

struct ShipStatus;

/// What the mod's settings mean, and what a ship is doing and why, in words.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    static QString of(Tightness tightness);
    static QString of(EscortRole role);
    static QString ofAdmiral();
    /// Its tightness by name, and its rank if it has one.
    static QString of(const Slot& slot);
    /// Its role by name.
    static QString of(const EscortSlot& slot);

    static QString name(EscortState state);
    static QString name(RuleSet rules);
    static QString name(Manoeuvre manoeuvre);

    /// One or two sentences on a ship of the design, which may be absent from the run.
    static QString activity(const Design& design, const Simulation& simulation, const ShipSpec& ship);
    /// On any ship or base of the run.
    static QString activity(const Design& design, const Simulation& simulation, ShipIndex index);

private:
    static QString duty(const Design& design, const Simulation& simulation, ShipIndex index,
                        const ShipStatus& status);
    static QString slotDuty(const Simulation& simulation, const Ship& ship, const ShipStatus& status);
    static QString escortDuty(const Design& design, const Simulation& simulation, const Ship& ship,
                              const ShipStatus& status);
    static QString stationKeeping(const Ship& ship, const ShipStatus& status);
    static QString of(WithdrawReason reason);
};

} // namespace echelon
