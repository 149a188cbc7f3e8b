#pragma once

#include "core/catalog/catalog.h"
#include "core/model/design.h"

namespace echelon {

/// What only the running game knows of a ship: skills and every hull mod are counted in.
struct LiveFigures {
    HullSize size = HullSize::Frigate;
    HullFigures figures; ///< The game's scripts cannot see the mass.
};

struct FleetMember {
    ShipId id;
    std::string name;
    bool flagship = false;
    std::string hullId; ///< Empty if the ship flies its stock variant unchanged.
    std::string variantId;
    Fitting fitting;
    std::optional<LiveFigures> live;
};

/// A campaign in the game's own terms, from a save or from the running game.
struct CampaignState {
    QString file; ///< Where it was read.
    Campaign campaign;
    std::vector<FleetMember> members;
    Design formations; ///< The mod's wings, active wing and escorts, debris included; no fleet.
    Warnings warnings;
};

/// Streams a save's folder, campaign.xml or campaign.zip, on any thread. Throws a FileError.
CampaignState readSave(const QString& save, const LoadProgress& progress = {});

} // namespace echelon
