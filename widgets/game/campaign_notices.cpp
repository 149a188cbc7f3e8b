#include "widgets/game/campaign_notices.h"

#include "core/bridge/bridge.h"
#include "core/bridge/campaigns.h"
#include "core/io/built_in.h"
#include "core/planning/fleet_mapping.h"
#include "core/saves/campaign_import.h"
#include "core/saves/fleet_changes.h"
#include "core/saves/saves.h"
#include "widgets/document/notice_bar.h"
#include "widgets/document/workspace.h"
#include "widgets/game/bridge_watch.h"
#include "widgets/game/folders_dialog.h"
#include "widgets/game/game_link.h"
#include "widgets/game/import_actions.h"
#include "widgets/game/report.h"
#include "widgets/style/player_input.h"

#include <QFileInfo>
#include <QSettings>

namespace echelon {
namespace {

/// The campaign's fleet as it is now.
struct FleetNow {
    QDateTime lastChange;
    QString newestSave;                   ///< Of the campaign's character.
    std::shared_ptr<const Design> design; ///< Null if nothing is known, or nothing has changed.
};

FleetNow readFleetNow(const GameInstall& install, const Campaign& campaign, const Catalog& catalog,
                      const BridgeStatus& status, const QDateTime& lastRead, const LoadProgress& progress)
{
    FleetNow now{.lastChange = status.reported};
    for (const SaveInfo& save : listSaves(install).saves) {
        const QString file = campaignFileOf(save.folder);
        if (now.newestSave.isEmpty() && save.characterName == toQString(campaign.playerName))
            now.newestSave = file;
        if (const QDateTime written = QFileInfo(file).lastModified();
            !now.lastChange.isValid() || written > now.lastChange)
            now.lastChange = written;
    }
    if (now.lastChange == lastRead)
        return now;
    const std::optional<CampaignState> state =
        findCampaign(install, campaign, progress, SearchDepth::SameName).found;
    // A fleet that was read with a warning may only look changed.
    if (!state || !state->warnings.empty() || state->members.empty())
        return now;
    Design design = importCampaign(*state, catalog, install).design;
    // The bridge knows the figures better than a save of the same fleet does, unless it has been turned off.
    if (Bridge::isEnabled(install) && status.live && status.live->campaign.playerId == campaign.playerId &&
        status.live->warnings.empty()) {
        if (Design live = importCampaign(*status.live, catalog, install).design;
            fleetChanges(design, live).isEmpty())
            design = std::move(live);
    }
    now.design = std::make_shared<const Design>(std::move(design));
    return now;
}

QString namesIn(const Design& design, const std::vector<ShipId>& ships)
{
    QStringList names;
    for (const ShipId& id : ships)
        names << nameAndHull(design, id);
    return shortList(names);
}

} // namespace

CampaignNotices::CampaignNotices(Workspace& workspace, GameLink& link, const BridgeWatch& bridge,
                                 ImportActions& imports, QWidget& window)
    : QObject(&link)
    , m_workspace(workspace)
    , m_link(link)
    , m_bridge(bridge)
    , m_imports(imports)
    , m_window(window)
    , m_nextStep(workspace.addNoticeBar("notice.start"))
    , m_news(workspace.addNoticeBar("notice.fleet"))
{
    const auto startOver = [this] {
        m_job.cancel();
        m_lastChange = {};
        m_lastNews.clear();
        m_current.reset();
        m_news.hide();
        lookForNews();
    };
    connect(&link, &GameLink::installChanged, this, &CampaignNotices::welcome);
    connect(&link, &GameLink::catalogChanged, this, startOver);
    connect(&workspace.document, &Document::replaced, this, startOver);
    connect(&workspace.document, &Document::replaced, &m_nextStep, &QWidget::hide);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!m_workspace.design().usedWings().empty() && !m_workspace.design().campaign.playerId.empty())
            m_nextStep.hide();
        if (m_news.isVisible())
            showNews();
    });
    connect(&imports, &ImportActions::designStarted, this, &CampaignNotices::offerSuggestions);
    connect(&bridge, &BridgeWatch::changed, this, &CampaignNotices::lookForNews);
    connect(&m_saveWatch, &FileWatch::touched, this, &CampaignNotices::lookForNews);
}

void CampaignNotices::welcome()
{
    const Document& document = m_workspace.document;
    if (!document.path().isEmpty() || document.isModified() || document.design() != exampleDesign())
        return;
    m_nextStep.hide();
    const std::optional<GameInstall>& install = m_link.install();
    if (!install) {
        askForGame();
    } else if (const SaveList list = listSaves(*install); !list.saves.empty()) {
        const SaveInfo& newest = list.saves.front();
        m_nextStep.post(NoticeBar::Tone::Hint,
                        tr("This is an example. Your newest save is %1, of %2.")
                            .arg(newest.characterName,
                                 QLocale().toString(newest.saved.toLocalTime(), QLocale::ShortFormat)),
                        {{tr("Import It"), [this, save = newest.folder] { m_imports.startDesignFrom(save); }},
                         {tr("Not Now"), {}}});
    }
}

void CampaignNotices::askForGame()
{
    constexpr QStringView declinedKey = u"game/declined";

    if (QSettings().value(declinedKey).toBool())
        return;
    const auto find = [this] {
        FoldersDialog::browse(m_link, &m_window);
        if (!m_link.install())
            askForGame();
    };
    m_nextStep.post(
        NoticeBar::Tone::Hint,
        tr("This is an example. For your own fleet, show Echelon where Starsector is."),
        {{tr("Find the Game…"), find}, {tr("No Thanks"), [=] { QSettings().setValue(declinedKey, true); }}});
}

void CampaignNotices::offerSuggestions()
{
    QAction* suggest = m_workspace.actions.find("wing.suggest");
    if (suggest && m_workspace.design().usedWings().empty()) {
        m_nextStep.post(NoticeBar::Tone::Hint, tr("Your fleet is here, and has no wings yet."),
                        {{tr("Suggest Wings…"), [suggest] { suggest->trigger(); }}, {tr("Not Now"), {}}});
    }
}

void CampaignNotices::lookForNews()
{
    const Campaign& campaign = m_workspace.design().campaign;
    const std::optional<GameInstall>& install = m_link.install();
    if (!install || !m_link.hasCatalog() || campaign.playerId.empty())
        return;
    m_job.start(
        [game = *install, campaign, catalog = m_link.catalog(), status = m_bridge.status(),
         lastRead = m_lastChange](const Task& task) {
            return readFleetNow(game, campaign, *catalog, status, lastRead, task.loadProgress());
        },
        [this](const FleetNow& now) {
            if (now.lastChange == std::exchange(m_lastChange, now.lastChange))
                return;
            m_saveWatch.setPath(now.newestSave);
            m_current = now.design;
            showNews();
        },
        // A save that is being written is looked at again once it is whole.
        [](const QString& /*cause*/) {});
}

void CampaignNotices::showNews()
{
    const Design& design = m_workspace.design();
    QStringList parts;
    if (m_current && sharesCampaign(design, *m_current)) {
        const FleetChanges changes = fleetChanges(design, *m_current);
        if (!changes.lost.empty())
            parts << tr("Lost: %1.").arg(namesIn(design, changes.lost));
        if (!changes.added.empty())
            parts << tr("New: %1.").arg(namesIn(*m_current, changes.added));
        if (!changes.refitted.empty())
            parts << tr("Refitted: %1.").arg(namesIn(design, changes.refitted));
    }
    // What the player has waved away comes back only when there is more to say.
    const QString news = parts.join(u' ');
    if (std::exchange(m_lastNews, news) == news)
        return;
    if (news.isEmpty()) {
        m_news.hide();
        return;
    }
    m_news.post(NoticeBar::Tone::Hint, tr("Your fleet has changed.") + u' ' + news,
                {{tr("Update Design"), [this] { updateDesign(); }}, {tr("Not Now"), {}}});
}

void CampaignNotices::updateDesign()
{
    const std::shared_ptr<const Design> current = m_current;
    if (!current)
        return;
    commitTyping();
    const auto before = m_workspace.document.snapshot();
    std::vector<Replacement> replacements;
    m_workspace.document.edit(tr("Update the fleet"), [&](Design& design) {
        refreshFleet(design, *current);
        replacements = replaceLostShips(design);
    });
    m_lastNews.clear();

    QStringList sentences;
    for (const auto& [lost, successor] : replacements) {
        const QString name = nameAndHull(*before, lost.id);
        sentences << (successor.empty() ? tr("No spare ship suits the place of %1.").arg(name)
                                        : tr("%1 takes the place of %2.")
                                              .arg(nameAndHull(m_workspace.design(), successor), name));
    }
    if (QAction* send = m_workspace.actions.find("game.send"); send && !sentences.isEmpty()) {
        m_nextStep.post(NoticeBar::Tone::Hint, sentences.mid(0, 6).join(u' '),
                        {{tr("Send to Game"), [send] { send->trigger(); }}, {tr("Close"), {}}});
    }
}

} // namespace echelon
