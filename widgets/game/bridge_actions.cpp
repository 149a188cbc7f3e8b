#include "widgets/game/bridge_actions.h"

#include "core/bridge/bridge.h"
#include "core/text/breach_text.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/game/bridge_watch.h"
#include "widgets/game/folders_dialog.h"
#include "widgets/game/game_link.h"
#include "widgets/game/report.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"

namespace echelon {
namespace {

/// The named ships that the campaign has lost, or that were added in the editor.
QStringList shipsUnknownToGame(const Design& design)
{
    QStringList names;
    for (const auto& [id, assignment] : assignments(design)) {
        // The game's ids have no hyphen, and the editor's all do.
        if (const ShipSpec* ship = design.ship(id); !ship || ship->lost || id.find('-') != ShipId::npos)
            names << Names::ship(design, id);
    }
    return names;
}

} // namespace

BridgeActions::BridgeActions(Workspace& workspace, GameLink& link, BridgeWatch& bridge, QWidget& window)
    : QObject(&link)
    , m_workspace(workspace)
    , m_link(link)
    , m_bridge(bridge)
    , m_window(window)
{
    MenuSection section = workspace.actions.section(Menu::Game);
    m_send = section.add({"game.send",
                          tr("&Send to Game"),
                          {Qt::CTRL | Qt::Key_G},
                          icon("detach"),
                          tr("Put these wings and escorts into your campaign.")},
                         [this] { send(); });
    QAction* remove =
        section.add({"game.removeBridge", tr("Remove the &Bridge…")}, [this] { removeBridge(); });
    remove->setEnabled(false);
    connect(&bridge, &BridgeWatch::changed, this,
            [this, remove] { remove->setEnabled(m_bridge.isInstalled()); });
}

void BridgeActions::send()
{
    const auto design = m_workspace.document.snapshot();
    if (const auto& breaches = m_workspace.document.breaches(); hasErrors(breaches)) {
        showError(&m_window, tr("A design with errors cannot be sent. Findings lists them all."),
                  BreachText::cause(*design, breaches.front()));
        return;
    }
    if (!m_link.install())
        FoldersDialog::ask(m_link, &m_window);
    const std::optional<GameInstall> install = m_link.install();
    if (!install || !mayOverwriteWings())
        return;

    const auto write = [this, design, game = *install](const LoadProgress& progress) -> JobQueue::Finish {
        return [this, design, steps = Bridge::send(*design, game, progress).stepsLeft] {
            m_bridge.refresh();
            showStepsLeft(*design, steps);
        };
    };
    const auto refuse = [this, design](const FileMessage& fault) {
        QString detail = fault.text();
        if (design->campaign.playerId.empty() && !assignments(*design).empty())
            detail += QStringLiteral("\n\n") +
                      tr("To map it onto your fleet, press Import Save and keep the layout.");
        showError(&m_window, tr("The design was not sent."), detail);
    };
    m_link.jobs().add({tr("Sending"), write, refuse});
}

bool BridgeActions::mayOverwriteWings()
{
    m_bridge.refresh();
    if (!m_bridge.isInstalled()) {
        return confirmDeed(
            &m_window,
            tr("Sending adds a small mod, Echelon Bridge, to the game. It replaces all nine wings "
               "and every escort group of the campaign with this design's."),
            tr("&Install and Send"));
    }
    return !m_bridge.hasUnpulledEdits() ||
           confirmDeed(
               &m_window,
               tr("The wings or escorts were changed in the game, and sending overwrites that. To keep "
                  "those changes, cancel and choose Pull Fleet and Wings from Game."),
               tr("&Overwrite"));
}

void BridgeActions::showStepsLeft(const Design& design, QStringList steps)
{
    constexpr qsizetype mostToName = 8;

    if (QStringList unknown = shipsUnknownToGame(design); !unknown.isEmpty()) {
        if (unknown.size() > mostToName)
            unknown = unknown.first(mostToName) << tr("and others");
        steps << tr("Replace the ships that your campaign lacks, or their slots stay empty: %1.")
                     .arg(unknown.join(QStringLiteral(", ")));
    }
    if (steps.isEmpty()) {
        m_workspace.document.announce(tr("Sent. The game takes the design on the campaign map."));
        return;
    }
    steps << tr("Go to the campaign map. The status bar shows when the game has taken the design.");
    for (qsizetype step = 0; step < steps.size(); ++step)
        steps[step] = tr("%1. %2").arg(QString::number(step + 1), steps[step]);
    showNotice(&m_window, tr("The design was sent. What is left for you:"),
               steps.join(QStringLiteral("\n\n")));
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
