#include "core/saves/campaign_import.h"

#include "core/catalog/outfitting.h"
#include "core/io/utf8.h"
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

ShipSpec shipOfMember(const FleetMember& member, const Catalog& catalog)
{
    const CatalogHull* hull = catalog.hull(member.hullId);
    ShipSpec ship = hull ? outfitShip(catalog, *hull, member.fitting)
                         : outfitStandIn(catalog, member.hullId, member.fitting);
    ship.id = member.id;
    ship.name = member.name;
    ship.flagship = member.flagship;
    if (member.live) {
        HullFigures figures = member.live->figures;
        figures.mass = hull ? hull->figures.mass : medianFigures(member.live->size).mass;
        ship.size = member.live->size;
        ship.figures = clampedFigures(figures);
        ship.standIn = false;
    }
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

} // namespace

LoadedDesign importCampaign(const CampaignState& state, const Catalog& catalog, const GameInstall& install)
{
    LoadedDesign loaded{state.formations, state.warnings};
    Design& design = loaded.design;
    design.campaign = state.campaign;
    dropEmptyDebris(design);
    orWarn(loaded.warnings, [&] { design.spacing = LunaSettings(install).spacing(); });

    for (const FleetMember& saved : state.members) {
        const FleetMember member = withStockVariant(saved, catalog);
        const ShipSpec ship = shipOfMember(member, catalog);
        const auto warn = [&](const QString& cause) {
            loaded.warnings.push_back({state.file, toQString(ship.label()), cause});
        };
        if (design.ship(ship.id)) {
            warn(
                CampaignImport::tr("left out, as an earlier ship has the id \"%1\"").arg(toQString(ship.id)));
            continue;
        }
        design.fleet.push_back(ship);
        if (ship.standIn) {
            warn(CampaignImport::tr("the hull \"%1\" is not in the catalog, so a stand-in with guessed "
                                    "figures takes its place")
                     .arg(toQString(ship.hull)));
        } else if (const QStringList unknown = unknownWeapons(member.fitting, catalog); !unknown.isEmpty()) {
            warn(CampaignImport::tr("these weapons are not in the catalog, and are left out: %1")
                     .arg(unknown.join(QStringLiteral(", "))));
        }
    }
    return loaded;
}

} // namespace echelon
