#include "tests/battle/real_fleets.h"

#include "core/catalog/factions.h"
#include "core/planning/fleet_mapping.h"
#include "core/saves/campaign_import.h"
#include "tests/support/scratch.h"

#include <QFileInfo>

namespace echelon::test {

bool hasRealGame()
{
    return QFileInfo::exists(sharedDataPath("game/data"));
}

const Catalog& realCatalog()
{
    static const Catalog catalog = loadCatalog(GameInstall::at(sharedDataPath("game")));
    return catalog;
}

Design realCampaign(const QString& save)
{
    const QString folder = sharedDataPath("game/saves/") + save;
    Design design = loadDesign(folder + QStringLiteral("/layout.formation.json")).design;
    refreshFleet(
        design,
        importCampaign(readSave(folder), realCatalog(), GameInstall::at(sharedDataPath("game"))).design);
    return design;
}

std::vector<Design> realCampaigns()
{
    return {realCampaign(QStringLiteral("save_Mara_111")), realCampaign(QStringLiteral("save_Ida_222")),
            realCampaign(QStringLiteral("save_Noor_333"))};
}

std::vector<ShipSpec> realFactionFleet(const std::string& faction, int dp, std::uint64_t seed)
{
    return factionFleet(realCatalog(), realCatalog().factions.at(faction), dp, seed);
}

} // namespace echelon::test
