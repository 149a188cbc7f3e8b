#include "widgets/preview/layers.h"

namespace echelon {

std::vector<Layer> Layers::all()
{
    return {{"grid", tr("Scale Grid"), paintGrid},
            {"leashes", tr("Leash Rings"), paintLeashes},
            {"trails", tr("Trails"), paintTrails},
            {"stations", tr("Stations"), paintStations},
            {"helm", {}, paintHelm},
            {"hulls", {}, paintHulls},
            {"collisions", tr("Collisions"), paintCollisions},
            {"labels", tr("Names and States"), paintLabels},
            {"caption", {}, paintCaption}};
}

} // namespace echelon
