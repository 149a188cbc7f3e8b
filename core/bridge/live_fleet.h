#pragma once

namespace echelon {

struct CampaignState;
class JsonObject;

/// Adds the fleet of the bridge's report to `state`.
void readLiveFleet(JsonObject& report, CampaignState& state);

} // namespace echelon
