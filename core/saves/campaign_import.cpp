#include "core/saves/campaign_import.h"

#include "core/catalog/outfitting.h"
#include "core/io/utf8.h"
#include "core/model/roster.h"
#include "core/saves/luna_settings.h"
#include "core/saves/mod_config.h"

namespace echelon {
namespace {

class CampaignImport {
    Q_DECLARE_TR_FUNCTIONS(CampaignImport)
};

/// Fills in the hull and fitting of a ship that names only a variant.
FleetMember withStockVariant(FleetMember member, const Catalog& catalog)
{
    constexpr std::string_view bareHullSuffix = "_Hull";
    if (!member.hullId.empty())
        return member;
    if (const StockVariant* variant = findById(catalog.variants, member.variantId)) {
        member.hullId = variant->hullId;
        member.fitting = variant->fitting;
    } else {
        member.hullId = member.variantId;
        if (member.hullId.ends_with(bareHullSuffix))
            member.hullId.resize(member.hullId.size() - bareHullSuffix.size());
    }
    return member;
}

ShipSpec outfitMember(const FleetMember& member, const Crew& crew, const Catalog& catalog)
{
    if (member.live)
        return outfitLiveShip(catalog, member.hullId, member.fitting, crew, *member.live);
    const CatalogHull* hull = catalog.hull(member.hullId);
    return hull ? outfitShip(catalog, *hull, member.fitting, crew)
                : outfitStandIn(catalog, member.hullId, member.fitting, crew);
}

ShipSpec shipOfMember(const FleetMember& member, const FleetCommand& command, const Catalog& catalog)
{
    ShipSpec ship = outfitMember(member, {member.captain, member.readiness, command}, catalog);
    ship.id = member.id;
    ship.name = member.name;
    ship.flagship = member.flagship;
    ship.mothballed = member.mothballed;
    return ship;
}

QStringList unknownWeapons(const Fitting& fitting, const Catalog& catalog)
{
    QStringList ids;
    for (const auto& [slot, id] : fitting.weapons) {
        if (!catalog.weapons.contains(id))
            ids.append(toQString(id));
    }
    ids.removeDuplicates();
    return ids;
}

/// What the catalog lacks is named in `warnings`, as a fault of `file`.
std::vector<ShipSpec> shipsOfMembers(std::vector<FleetMember> members, const Skills& commanderSkills,
                                     const Catalog& catalog, const QString& file, Warnings& warnings)
{
    FleetCommand command{commanderSkills};
    for (FleetMember& member : members) {
        member = withStockVariant(std::move(member), catalog);
        if (const CatalogHull* hull = catalog.hull(member.hullId); hull && !member.mothballed)
            addToTotals(command, catalog, *hull, member.fitting);
    }

    std::vector<ShipSpec> ships;
    std::set<ShipId> ids;
    for (const FleetMember& member : members) {
        const auto warn = [&](const QString& cause) {
            warnings.push_back({file, toQString(member.name.empty() ? member.id : member.name), cause});
        };
        if (!ids.insert(member.id).second) {
            warn(CampaignImport::tr("left out, as an earlier ship has the id \"%1\"")
                     .arg(toQString(member.id)));
            continue;
        }
        const ShipSpec& ship = ships.emplace_back(shipOfMember(member, command, catalog));
        if (ship.standIn) {
            warn(CampaignImport::tr("the hull \"%1\" is not in the catalog, so a stand-in with guessed "
                                    "figures takes its place")
                     .arg(toQString(ship.hull)));
        } else if (const QStringList unknown = unknownWeapons(member.fitting, catalog); !unknown.isEmpty()) {
            warn(CampaignImport::tr("these weapons are not in the catalog, and are left out: %1")
                     .arg(unknown.join(QStringLiteral(", "))));
        }
    }
    return ships;
}

} // namespace

std::vector<ShipSpec> shipsOf(const SavedFleet& fleet, const Catalog& catalog)
{
    Warnings unheard;
    std::vector<ShipSpec> ships = shipsOfMembers(fleet.members, fleet.commanderSkills, catalog, {}, unheard);
    std::erase_if(ships, [](const ShipSpec& ship) { return ship.mothballed; });
    const Faction* faction = findById(catalog.factions, fleet.factionId);
    for (ShipSpec& ship : ships) {
        if (faction && !ship.officer)
            ship.personality = faction->personality();
    }
    return ships;
}

LoadedDesign importCampaign(const CampaignState& state, const Catalog& catalog, const GameInstall& install)
{
    LoadedDesign loaded{state.formations, state.warnings};
    Design& design = loaded.design;
    design.campaign = state.campaign;
    dropEmptyDebris(design);
    orWarn(loaded.warnings, [&] { design.spacing = LunaSettings(install).spacing(); });
    design.campaign.lastSeen = formationsOf(design);

    design.fleet = shipsOfMembers(state.members, state.commanderSkills, catalog, state.file, loaded.warnings);
    for (ShipSpec& ship : design.fleet)
        ship.origin = ShipOrigin::Campaign;
    pickRoster(design);
    return loaded;
}

} // namespace echelon
