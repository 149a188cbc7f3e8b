#include "widgets/game/import_actions.h"

#include "core/planning/fleet_mapping.h"
#include "core/saves/campaign_import.h"
#include "core/saves/mod_config.h"
#include "core/saves/saves.h"
#include "widgets/document/workspace.h"
#include "widgets/game/bridge_watch.h"
#include "widgets/game/game_link.h"
#include "widgets/game/report.h"
#include "widgets/game/save_dialog.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/player_input.h"

#include <QFileInfo>

namespace echelon {
namespace {

/// Who is lost, and who has taken whose place.
QStringList fatesOfShips(const Design& before, const Design& after, const std::optional<NewIds>& mapping)
{
    const bool isMapped = mapping.has_value();
    const NewIds newIds = mapping.value_or(NewIds());
    QStringList lines;
    for (const ShipId& id : lostShips(after)) {
        lines << ImportActions::tr("%1 is not in this fleet. Replace it from the Fleet panel.")
                     .arg(nameAndHull(after, id));
    }
    for (const ShipId& id : namedShips(before)) {
        if (isMapped && !newIds.contains(id))
            lines << ImportActions::tr("No ship suits the place of %1, so its slots are open.")
                         .arg(nameAndHull(before, id));
    }
    for (const auto& [oldId, newId] : newIds) {
        if (const ShipSpec* ship = after.ship(newId); ship && !ship->lost) {
            lines << ImportActions::tr("%1 takes the place of %2.")
                         .arg(nameAndHull(after, newId), nameAndHull(before, oldId));
        }
    }
    return lines;
}

/// Without the folder, which is long and would bury the causes.
QStringList warningsOn(const LoadedDesign& imported)
{
    Warnings warnings = imported.warnings;
    for (FileMessage& warning : warnings) {
        if (!warning.place.isEmpty())
            warning.file = QFileInfo(warning.file).fileName();
    }
    return linesOf(warnings);
}

} // namespace

ImportActions::ImportActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge, QWidget& window,
                             std::function<bool()> mayDiscard)
    : QObject(&link)
    , m_workspace(workspace)
    , m_link(link)
    , m_bridge(bridge)
    , m_window(window)
    , m_late(workspace.document)
    , m_mayDiscard(std::move(mayDiscard))
{
    MenuSection section = workspace.actions.section(Menu::Game);
    m_import = section.add({"game.import",
                            tr("&Import Save…"),
                            {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                            icon("add"),
                            tr("Bring in your own ships and wings. The save is only read.")},
                           [this] { chooseSave(); });
    const auto pullLive = [this](Take take) {
        if (const std::optional<CampaignState>& live = m_bridge.status().live)
            pull(*live, take);
    };
    QAction* fleet =
        section.add({"game.pullFleet", tr("Pull &Fleet from Game")}, [=] { pullLive(Take::Fleet); });
    QAction* wings = section.add({"game.pullWings", tr("Pull Fleet and &Wings from Game")},
                                 [=] { pullLive(Take::FleetAndWings); });
    const auto refresh = [=, this] {
        for (QAction* action : {fleet, wings})
            action->setEnabled(m_bridge.status().live.has_value());
    };
    connect(&bridge, &BridgeWatch::changed, this, refresh);
    refresh();
}

void ImportActions::chooseSave()
{
    const Document& document = m_workspace.document;
    const bool isPlayersOwn =
        document.isModified() || !document.path().isEmpty() || !document.design().campaign.playerId.empty();
    SaveDialog dialog(m_link, isPlayersOwn ? SaveDialog::Purpose::KeepLayout : SaveDialog::Purpose::NewDesign,
                      toQString(document.design().campaign.playerName), &m_window);
    if (dialog.exec() == QDialog::Accepted)
        importSave(dialog.save(), dialog.keepsLayout() ? Take::Fleet : Take::NewDesign);
}

void ImportActions::chooseCampaign(const std::function<void()>& then)
{
    SaveDialog dialog(m_link, SaveDialog::Purpose::ChooseCampaign, {}, &m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    importSave(dialog.save(), Take::Fleet, [this, then] {
        if (!m_workspace.design().campaign.playerId.empty())
            then();
    });
}

void ImportActions::startDesignFrom(const QString& save)
{
    importSave(save, Take::NewDesign);
}

void ImportActions::takeFleetAndWings(const CampaignState& state)
{
    pull(state, Take::FleetAndWings);
}

void ImportActions::importSave(const QString& save, Take take, const std::function<void()>& then)
{
    bringIn(
        tr("Reading the save"), [save](const LoadProgress& progress) { return readSave(save, progress); },
        take, then);
}

void ImportActions::pull(const CampaignState& state, Take take)
{
    bringIn(
        tr("Reading the fleet"), [state](const LoadProgress& /*progress*/) { return state; }, take);
}

void ImportActions::bringIn(const QString& title, const Read& read, Take take,
                            const std::function<void()>& then)
{
    const auto finish = [this, take, then](const CampaignState& state) {
        commitTyping();
        // Without a game, the spacing is in the settings that lie beside the save.
        const GameInstall install = m_link.install().value_or(
            GameInstall{.saves = QFileInfo(QFileInfo(state.file).absolutePath()).path()});
        const LoadedDesign imported = importCampaign(state, *m_link.catalog(), install);
        if (take == Take::NewDesign)
            startDesign(imported);
        else
            updateDesign(imported, take);
        if (then)
            then();
    };
    m_link.requireCatalog();
    m_link.run(title, read, m_late.onSameDesign<CampaignState>(finish), [this](const QString& cause) {
        showError(&m_window, tr("The save could not be imported."), cause);
    });
}

void ImportActions::startDesign(const LoadedDesign& imported)
{
    if (!m_mayDiscard())
        return;
    m_workspace.document.startAfresh(imported.design);
    Q_EMIT designStarted();
    tell(tr("The fleet was imported. Ships: %1.").arg(imported.design.fleet.size()),
         fatesOfShips({}, imported.design, {}) + warningsOn(imported));
}

void ImportActions::updateDesign(const LoadedDesign& imported, Take take)
{
    const auto before = m_workspace.document.snapshot();
    const bool isRefresh = sharesCampaign(*before, imported.design);
    const bool takesWings = take == Take::FleetAndWings;
    const QString fleetEdit = isRefresh ? tr("Refresh the fleet") : tr("Map the design onto your fleet");
    std::optional<NewIds> newIds;
    m_workspace.document.edit(takesWings ? tr("Pull the fleet and wings") : fleetEdit, [&](Design& design) {
        if (!isRefresh)
            newIds = mapOntoFleet(design, imported.design);
        if (takesWings) {
            takeFormations(design, formationsOf(imported.design));
            design.activeWing = imported.design.activeWing;
            design.campaign.lastSeen = imported.design.campaign.lastSeen;
            newIds.reset();
        }
        refreshFleet(design, imported.design);
    });
    tell(m_workspace.design() == *before
             ? tr("The design was already up to date.")
             : tr("The design now has your fleet. Ships: %1.").arg(imported.design.fleet.size()),
         fatesOfShips(*before, m_workspace.design(), newIds) + warningsOn(imported));
}

void ImportActions::tell(const QString& headline, const QStringList& details)
{
    m_workspace.document.announce(headline);
    if (!details.isEmpty())
        showReport(&m_window, headline, details);
}

} // namespace echelon
