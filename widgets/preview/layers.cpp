#include "widgets/preview/layers.h"

namespace echelon {

std::vector<Layer> Layers::all()
{
    return {{"grid", tr("Scale Grid"), paintGrid},
            {"zone", tr("Battle Zone"), paintZone},
            {"wrecks", tr("Wrecks"), paintWrecks},
            {"leashes", tr("Slack Rings"), paintLeashes},
            {"trails", tr("Trails"), paintTrails},
            {"stations", tr("Stations"), paintStations},
            {"targets", tr("Target Lines"), paintTargetLines},
            {"bases", tr("Bases"), paintBases},
            {"helm", {}, paintHelm},
            {"hulls", {}, paintHulls},
            {"fighters", tr("Fighters"), paintFighters},
            {"fire", tr("Fire"), paintFire},
            {"missiles", tr("Missiles"), paintMissiles},
            {"flux", tr("Flux, Shields and Hull"), paintFlux},
            {"collisions", tr("Collisions"), paintCollisions},
            {"labels", tr("Names and States"), paintLabels},
            {"modes", tr("Pilots' Modes"), paintModes, false},
            {"caption", {}, paintCaption}};
}

} // namespace echelon
