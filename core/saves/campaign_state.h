#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/crew.h"
#include "core/model/design.h"
#include "core/saves/live_figures.h"

namespace echelon {

struct FleetMember {
    ShipId id;
    std::string name;
    bool flagship = false;
    std::string hullId; ///< Empty if the ship flies its stock variant unchanged.
    std::string variantId;
    Fitting fitting;
    std::optional<LiveFigures> live;
    std::optional<Captain> captain;
    double readiness = usualReadiness; ///< From 0 to 1.
    bool mothballed = false;
};

/// A campaign in the game's own terms, from a save or from the running game.
struct CampaignState {
    QString file; ///< Where it was read.
    Campaign campaign;
    std::vector<FleetMember> members;
    Design formations; ///< The mod's wings, active wing and escorts, debris included; no fleet.
    Warnings warnings;
    Skills commanderSkills;
};

/// Streams a save's folder, campaign.xml or campaign.zip, on any thread. If the file is damaged, it reads
/// the game's backup, with a warning. Throws a FileError.
CampaignState readSave(const QString& save, const LoadProgress& progress = {});

/// Any fleet of a campaign but the player's.
struct SavedFleet {
    std::string name;
    std::string factionId;
    std::string system;
    std::vector<FleetMember> members;
    Skills commanderSkills;
};

struct SavedFleets {
    std::vector<SavedFleet> fleets; ///< In the save's order. Stations and fleets without ships are left out.
    Warnings warnings;
};

/// Reads as readSave() does.
SavedFleets readSavedFleets(const QString& save, const LoadProgress& progress = {});

} // namespace echelon
