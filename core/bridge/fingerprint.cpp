#include "core/bridge/fingerprint.h"

#include "core/saves/mod_config.h"

namespace echelon {
namespace {

std::string occupantEntry(const Occupant& occupant)
{
    return std::string(occupant.shipClass ? keyOf(*occupant.shipClass) : "") + ':' + occupant.shipId;
}

} // namespace

Fingerprint fingerprintOf(const Formations& formations)
{
    using std::to_string;

    Fingerprint fingerprint;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const Slot& slot : formations.wings[wing].slots) {
            fingerprint.insert("wing " + to_string(wing) + ' ' +
                               to_string(slot.cell.row * gridSize + slot.cell.col) + ' ' +
                               to_string(static_cast<int>(slot.tightness) + 1) +
                               (slot.isAdmiral ? " true " : " false ") + occupantEntry(slot.occupant));
        }
    }
    for (const EscortGroup& group : formations.escortGroups) {
        for (int index = 0; const EscortSlot& slot : group.slots) {
            fingerprint.insert("escort " + group.principalId + ' ' + to_string(index++) + ' ' +
                               std::string(keyOf(slot.role)) + ' ' + occupantEntry(slot.occupant));
        }
    }
    return fingerprint;
}

Fingerprint fingerprintOf(const Design& design)
{
    return fingerprintOf(formationsOf(design));
}

} // namespace echelon
