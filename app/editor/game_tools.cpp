#include "app/editor/editor_parts.h"
#include "app/editor/file_actions.h"
#include "widgets/fleet/fleet_panel.h"
#include "widgets/game/bridge_actions.h"
#include "widgets/game/bridge_watch.h"
#include "widgets/game/campaign_notices.h"
#include "widgets/game/game_link.h"
#include "widgets/game/game_status.h"
#include "widgets/game/import_actions.h"
#include "widgets/game/install_actions.h"

#include <QStatusBar>

namespace echelon {

GameLink& addGameTools(const EditorParts& editor)
{
    auto* link = new GameLink(&editor.owner);
    auto* bridge = new BridgeWatch(*link, editor.workspace.document);
    auto* imports = new ImportActions(editor.workspace, *link, *bridge, editor.window,
                                      [&files = editor.files] { return files.mayDiscard(); });
    const auto* sending = new BridgeActions(editor.workspace, *link, *bridge, *imports, editor.window);
    new CampaignNotices(editor.workspace, *link, *bridge, *imports, editor.window);
    const auto* install = new InstallActions(editor.workspace, *link, editor.window);

    editor.fleet.offerShipSource(install->browseAction());
    QObject::connect(install, &InstallActions::shipWanted, &editor.fleet, &FleetPanel::addNew);

    auto* status = new GameStatus(*link, *bridge,
                                  {.cancel = install->cancelAction(),
                                   .warnings = install->warningsAction(),
                                   .importSave = imports->importAction(),
                                   .send = sending->sendAction()});
    editor.window.statusBar()->addPermanentWidget(status);

    // The window comes up first.
    QTimer::singleShot(0, link, &GameLink::reload);
    return *link;
}

} // namespace echelon
