#include "widgets/game/bridge_actions.h"

#include "core/bridge/bridge.h"
#include "core/saves/mod_config.h"
#include "core/text/breach_text.h"
#include "core/text/names.h"
#include "widgets/document/notice_bar.h"
#include "widgets/document/workspace.h"
#include "widgets/game/bridge_watch.h"
#include "widgets/game/folders_dialog.h"
#include "widgets/game/game_link.h"
#include "widgets/game/import_actions.h"
#include "widgets/game/report.h"
#include "widgets/game/send_dialogs.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"

#include <variant>

namespace echelon {
namespace {

using SendOutcome = std::variant<SendReceipt, SendConflict, CampaignNeeded>;

SendOutcome tryToSend(const Design& design, const GameInstall& install, const QString& sender,
                      const LoadProgress& progress)
{
    try {
        return Bridge::send(design, install, {.sender = sender}, progress);
    } catch (const SendConflict& conflict) {
        return conflict;
    } catch (const CampaignNeeded& needed) {
        return needed;
    }
}

/// The named ships that the campaign has lost, or that were added in the editor.
QStringList shipsUnknownToGame(const Design& design)
{
    QStringList names;
    for (const auto& [id, assignment] : assignments(design)) {
        if (const ShipSpec* ship = design.ship(id);
            !ship || ship->lost || ship->origin != ShipOrigin::Campaign)
            names << Names::ship(design, id);
    }
    return names;
}

} // namespace

BridgeActions::BridgeActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge,
                             ImportActions& imports, QWidget& window)
    : QObject(&link)
    , m_workspace(workspace)
    , m_link(link)
    , m_bridge(bridge)
    , m_imports(imports)
    , m_window(window)
    , m_late(workspace.document)
    , m_bar(workspace.addNoticeBar("notice.send"))
{
    MenuSection section = workspace.actions.section(Menu::Game);
    m_send = section.add({"game.send",
                          tr("&Send to Game"),
                          {Qt::CTRL | Qt::Key_G},
                          icon("detach"),
                          tr("Put these wings and escorts into your campaign.")},
                         [this] { send(); });
    section.add({.id = "game.restore",
                 .text = tr("Restore &Earlier Wings…"),
                 .tip = tr("Bring back what a send replaced in the game.")},
                [this] { restore(); });
    QAction* remove =
        section.add({"game.removeBridge", tr("Remove the &Bridge…")}, [this] { removeBridge(); });
    remove->setEnabled(false);
    connect(&bridge, &BridgeWatch::changed, this,
            [this, remove] { remove->setEnabled(m_bridge.isInstalled()); });
    connect(&bridge, &BridgeWatch::standingChanged, this, &BridgeActions::offerToSendAgain);
}

void BridgeActions::send()
{
    const Design& design = m_workspace.design();
    if (const auto& breaches = m_workspace.document.breaches(); hasErrors(breaches)) {
        showError(&m_window, tr("A design with errors cannot be sent. Findings lists them all."),
                  BreachText::cause(design, breaches.front()));
        return;
    }
    const bool hasCampaign = !design.campaign.playerId.empty();
    if (!m_link.install())
        FoldersDialog::ask(m_link, &m_window);
    if (!m_link.install())
        return;
    if (!hasCampaign) {
        askForCampaign();
        return;
    }
    m_bridge.refresh();
    if (m_bridge.isInstalled() ||
        confirmDeed(
            &m_window,
            tr("Sending adds a small mod, Echelon Bridge, to the game. It gives this campaign the design's "
               "wings and escorts, and keeps a copy of any that it replaces."),
            tr("&Install and Send")))
        startSending();
}

void BridgeActions::askForCampaign()
{
    m_imports.chooseCampaign([this] { send(); });
}

void BridgeActions::startSending(const std::optional<Formations>& agreed)
{
    const std::optional<GameInstall>& install = m_link.install();
    if (!install)
        return;
    m_bar.hide(); // It speaks of the last send.
    const auto design = std::make_shared<Design>(m_workspace.design());
    if (agreed)
        design->campaign.lastSeen = agreed;
    m_link.run(
        tr("Sending"),
        [design, game = *install, sender = m_bridge.senderPath()](const LoadProgress& progress) {
            return tryToSend(*design, game, sender, progress);
        },
        m_late.onSameDesign<SendOutcome>([this](const SendOutcome& outcome) {
            m_bridge.refresh();
            if (const auto* receipt = std::get_if<SendReceipt>(&outcome))
                showStepsLeft(receipt->stepsLeft);
            else if (const auto* conflict = std::get_if<SendConflict>(&outcome))
                settle(*conflict);
            else
                askForCampaign();
        }),
        [this](const QString& cause) {
            showError(&m_window, tr("The design was not sent. Nothing has changed."), cause);
        });
}

void BridgeActions::settle(const SendConflict& conflict)
{
    const auto design = m_workspace.document.snapshot();
    const SendDialogs::Winner winner = SendDialogs::settle(conflict, *design, &m_window);
    if (winner == SendDialogs::Winner::Design)
        startSending(conflict.inGame);
    else if (winner == SendDialogs::Winner::Game)
        takeGamesSide(conflict);
}

void BridgeActions::takeGamesSide(const SendConflict& conflict)
{
    // A send that is still on its way would undo the choice.
    Warnings faults;
    if (const std::optional<GameInstall>& install = m_link.install();
        install && m_bridge.delivery() != Delivery::NothingSent)
        orWarn(faults, [&] { Bridge::withdraw(*install, m_workspace.design().campaign.playerId); });
    m_bridge.refresh();
    if (!faults.empty()) {
        showError(&m_window, tr("The earlier send could not be withdrawn."), faults.front().text());
    } else if (conflict.campaign) {
        m_imports.takeFleetAndWings(*conflict.campaign);
    } else {
        m_workspace.document.edit(tr("Take the game's spacing"), [&](Design& design) {
            design.spacing = {std::clamp(conflict.inGame.spacing.column, minSpacing, maxSpacing),
                              std::clamp(conflict.inGame.spacing.row, minSpacing, maxSpacing)};
        });
    }
}

void BridgeActions::showStepsLeft(QStringList steps)
{
    if (const QStringList unknown = shipsUnknownToGame(m_workspace.design()); !unknown.isEmpty())
        steps << tr("Replace the ships that your campaign lacks, or their slots stay empty: %1.")
                     .arg(shortList(unknown));
    m_workspace.document.announce(tr("Sent. The game takes the design on the campaign map."));
    if (steps.isEmpty())
        return;
    steps << tr("Load your campaign. The wings arrive on the campaign map.");
    for (qsizetype step = 0; step < steps.size(); ++step)
        steps[step] = tr("%1. %2").arg(QString::number(step + 1), steps[step]);
    m_bar.post(NoticeBar::Tone::Hint, tr("Sent. What is left for you:") + u'\n' + steps.join(u'\n'));
}

void BridgeActions::offerToSendAgain()
{
    const Delivery delivery = m_bridge.delivery();
    const Delivery before = std::exchange(m_delivery, delivery);
    if (before == delivery)
        return;
    if (delivery == Delivery::Reloaded) {
        m_bar.post(NoticeBar::Tone::Hint,
                   tr("You loaded a save from before your last send. Its wings were left as they are."),
                   {{tr("Send Again"), [this] { send(); }}, {tr("Not Now"), {}}});
    } else if (delivery == Delivery::Refused) {
        m_bar.post(NoticeBar::Tone::Warning,
                   m_bridge.hasUnseenWings()
                       ? tr("The game has wings that this design has not seen, so it kept them.")
                       : tr("The game did not take the design: %1").arg(m_bridge.status().refusal),
                   {{m_bridge.hasUnseenWings() ? tr("Compare…") : tr("Send Again"), [this] { send(); }},
                    {tr("Not Now"), {}}});
    } else if (delivery == Delivery::NothingSent || before == Delivery::Reloaded ||
               before == Delivery::Refused) {
        m_bar.hide();
    }
}

void BridgeActions::restore()
{
    const auto design = m_workspace.document.snapshot();
    const std::optional<GameInstall>& install = m_link.install();
    const auto backups =
        install ? listBackups(*install, design->campaign.playerId) : std::vector<GameBackup>();
    if (backups.empty()) {
        showNotice(&m_window, tr("No send has replaced anything in this design's campaign."),
                   tr("For another campaign's wings, import its save first."));
    } else if (const GameBackup* backup = SendDialogs::chooseBackup(backups, *design, &m_window)) {
        m_workspace.document.edit(tr("Restore earlier wings"),
                                  [&](Design& restored) { takeFormations(restored, backup->formations); });
        send();
    }
}

void BridgeActions::removeBridge()
{
    const std::optional<GameInstall> install = m_link.install();
    if (!install ||
        !confirmDeed(&m_window,
                     tr("Remove Echelon Bridge from the game? Wings that the game has taken stay in "
                        "your campaign."),
                     tr("&Remove")))
        return;
    try {
        Bridge::remove(*install);
        m_workspace.document.announce(tr("The bridge was removed."));
    } catch (const FileError& error) {
        showError(&m_window, tr("The bridge was not removed."), error.message().text());
    }
    m_bridge.refresh();
}

} // namespace echelon
