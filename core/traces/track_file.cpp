#include "core/traces/track_file.h"

#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/sim/ship_status.h"

#include <QIODevice>

namespace echelon {
namespace {

QByteArray trackRows(const Simulation& simulation)
{
    QByteArray rows;
    const auto statuses = shipStatuses(simulation);
    for (ShipIndex index = 0; index < simulation.world().size(); ++index) {
        const Ship& ship = simulation.world()[index];
        if (!ship.isDeployed())
            continue;
        const ShipStatus& status = statuses[index];
        const bool hasState = status.escort && status.escort->hasStates();
        const QByteArrayList cells{
            csvNumber(secondsAt(simulation.step()), 2),
            csvText(ship.spec->id),
            csvText(ship.spec->name),
            ship.side == Side::Friendly ? "friendly" : "hostile",
            csvNumber(ship.position.x, 1),
            csvNumber(ship.position.y, 1),
            csvNumber(ship.velocity.x, 1),
            csvNumber(ship.velocity.y, 1),
            csvNumber(ship.facing, 1),
            status.station ? csvNumber(distance(*status.station, ship.position), 1) : QByteArray(),
            hasState ? csvText(keyOf(status.escort->state())) : QByteArray(),
            status.pilot ? csvText(keyOf(status.pilot->mode())) : QByteArray(),
            csvNumber(ship.flux, 2),
            csvNumber(ship.hull, 2),
        };
        rows += cells.join(',') + '\n';
    }
    return rows;
}

} // namespace

RunLog simulateWithTrack(Simulation& simulation, int lastStep, const QString& path)
{
    RunLog log;
    Files::write(path, [&](QIODevice& file) {
        file.write("time,id,name,side,x,y,vx,vy,facing,fromStation,state,mode,flux,hull\n");
        log = flyOn(simulation, lastStep, [&](const Simulation& now) {
            if (now.step() % (stepsPerSecond / 4) == 0)
                file.write(trackRows(now));
        });
    });
    return log;
}

} // namespace echelon
