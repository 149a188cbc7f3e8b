#pragma once

#include "core/model/scenario.h"
#include "core/pilots/modes.h"

#include <QCoreApplication>

namespace echelon {

class CombatPilot;
class Simulation;
struct Design;
struct Ship;
struct World;

/// Whether a hostile is holding its cell or flying its group's route, so that its mode does not show.
bool followsGroup(const Simulation& simulation, int ship);

/// What the player reads for the parts of a scenario, and for what a ship's own pilot does.
class BattleText {
    Q_DECLARE_TR_FUNCTIONS(BattleText)

public:
    static QString name(Mode mode);
    static QString name(Switch which);
    static QString meaning(Switch which);
    static QString name(Arrival arrival);
    /// In the order of manualFields.
    static std::array<QString, manualFields.size()> manualFieldNames();
    static QString name(const Scenario& scenario);
    static QString group(const Scenario& scenario, int index);
    /// "#2 Pike": numbered as target calls count, since hostiles often share a name.
    static QStringList hostiles(const Scenario& scenario);
    static QString action(const PlayerAction& action, const QStringList& hostileNames);

    /// Takes the whole design, since a run's own holds only the ships that fly, and would number them anew.
    static QString ship(const Design& design, const Ship& ship);
    /// One with no name goes by its hull, or else by its size.
    static QString enemy(const ShipSpec& ship);
    /// One sentence on the mode, its target and its cause.
    static QString pilot(const Design& design, const World& world, int ship, const CombatPilot& pilot);

private:
    static QString unit(const Design& design, const World& world, int index);
    static QString flight(const World& world, int ship, const CombatPilot& pilot);
};

} // namespace echelon
