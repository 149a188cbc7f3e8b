#pragma once

#include "core/model/design.h"

namespace echelon::test {

inline ShipSpec warship(const ShipId& id, const std::string& hull, HullSize size, CombatRole role)
{
    return {.id = id, .name = "ISS " + id, .hull = hull, .size = size, .chosenRole = role};
}

/// A flagship, and an Eagle, a Heron and a Wolf in the first wing. The Wolf "guard" escorts the flagship.
inline Design smallSquadron()
{
    Design design{.spacing = {850, 1234}};
    design.fleet = {warship("flag", "onslaught", HullSize::Capital, CombatRole::Line),
                    warship("eagle", "eagle", HullSize::Cruiser, CombatRole::Line),
                    warship("heron", "heron", HullSize::Cruiser, CombatRole::Carrier),
                    warship("wolf", "wolf", HullSize::Frigate, CombatRole::Flanker),
                    warship("guard", "wolf", HullSize::Frigate, CombatRole::Flanker)};
    design.fleet[0].flagship = true;
    design.wings[0].slots = {
        {.cell = {2, 0}, .occupant = {.shipId = "wolf"}},
        {.cell = {2, 3}, .occupant = {.shipId = "eagle"}, .tightness = Tightness::Hold, .isAdmiral = true},
        {.cell = {5, 3}, .occupant = {.shipId = "heron"}, .tightness = Tightness::Lock},
        {.cell = {6, 6}, .occupant = {.shipClass = HullSize::Destroyer}}};
    design.escortGroups = {{"flag", {{.occupant = {.shipId = "guard"}, .role = EscortRole::Brawler}}}};
    return design;
}

} // namespace echelon::test
