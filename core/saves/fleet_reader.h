#pragma once

#include "core/saves/campaign_state.h"
#include "core/saves/xstream_graph.h"

// Fleets, ships and people as a save holds them. What is missing takes its usual value.
namespace echelon {

using SaveNode = XStreamGraph::Node;

/// Those that the person has learned.
Skills readSkills(const SaveNode& person);
Skills readCommanderSkills(const SaveNode& fleet);
FleetMember readFleetMember(const SaveNode& member);
SavedFleet readFleet(const SaveNode& fleet);

} // namespace echelon
