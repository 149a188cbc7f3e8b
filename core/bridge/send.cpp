#include "core/base/find.h"
#include "core/bridge/bridge.h"
#include "core/bridge/bridge_paths.h"
#include "core/bridge/bridge_status.h"
#include "core/bridge/campaigns.h"
#include "core/bridge/file_batch.h"
#include "core/bridge/send_history.h"
#include "core/bridge/send_lock.h"
#include "core/io/files.h"
#include "core/io/utf8.h"
#include "core/model/rules.h"
#include "core/saves/luna_settings.h"
#include "core/saves/mod_config.h"
#include "core/saves/saves.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRandomGenerator>

namespace echelon {
namespace {

enum class Destination : std::uint8_t { Game, PlainFolder };

/// None if the install has no campaign at all.
std::optional<CampaignState> addresseeOf(const Design& design, const GameInstall& install,
                                         const LoadProgress& progress)
{
    if (!design.campaign.playerId.empty()) {
        CampaignSearch search = findCampaign(install, design.campaign, progress);
        if (!search.found && search.hasMetOthers)
            throw CampaignNeeded(
                {.file = install.saves, .cause = Bridge::tr("the design's campaign is not saved here")});
        return std::move(search.found);
    }
    std::vector<CampaignState> campaigns = findCampaigns(install, progress);
    if (campaigns.empty())
        return std::nullopt;
    std::erase_if(campaigns, [&](const CampaignState& state) { return !hasShipsOf(state, design); });
    if (campaigns.size() == 1)
        return std::move(campaigns.front());
    QStringList saves;
    for (const CampaignState& state : campaigns)
        saves << toQString(state.campaign.playerName);
    throw CampaignNeeded(
        {.file = install.saves,
         .cause = campaigns.empty()
                      ? Bridge::tr("the design names ships that are from no campaign saved here")
                      : Bridge::tr("the design belongs to no campaign, and would fit those of %1")
                            .arg(saves.join(QStringLiteral(", ")))});
}

/// One send, from the moment that it has the install to itself.
class Sending {
public:
    Sending(const Design& design, const GameInstall& install, const SendOptions& options,
            Destination destination, std::optional<CampaignState> campaign)
        : m_design(design)
        , m_install(install)
        , m_options(options)
        , m_destination(destination)
        , m_campaign(std::move(campaign))
        , m_playerId(m_campaign ? m_campaign->campaign.playerId : design.campaign.playerId)
        , m_lock(install)
        , m_settings(install)
        , m_history(install)
        , m_record(m_history.find(m_playerId, options.sender))
        , m_previous(readSentConfig(install))
        , m_isPreviousPending(m_previous && !wasApplied(*m_previous, install))
    {
    }

    SendReceipt run() &&
    {
        if (!m_options.replace)
            requireNoConflict();

        const BridgePaths paths(m_install);
        const QString settingsPath = LunaSettings::pathIn(m_install);
        const SentConfig config = newConfig();
        const auto resource = [](QLatin1StringView name) {
            return Files::read(QStringLiteral(":/bridge/") + name);
        };

        // In an order that does the least harm if the program is killed: the game sees no mod before its
        // script is there, and no config before all the rest.
        FileBatch batch;
        bool isBridgeNew = batch.add(paths.script, resource(BridgePaths::scriptName));
        isBridgeNew |= batch.add(paths.modInfo, resource(BridgePaths::modInfoName));
        if (m_destination == Destination::Game && !m_options.sender.isEmpty()) {
            m_history.put(newRecord(config));
            batch.add(paths.history, m_history.bytes());
        }
        if (m_settings.storedSpacing() != m_design.spacing)
            batch.add(settingsPath, m_settings.withSpacing(m_design.spacing), FileBatch::Backup::Keep);
        batch.add(paths.config, config.bytes(), FileBatch::Backup::Keep);
        batch.write();

        return {{paths.config, settingsPath, paths.modInfo, paths.script},
                m_destination == Destination::Game ? stepsLeft(config, isBridgeNew) : QStringList()};
    }

private:
    Fingerprint fingerprintInGame() const
    {
        return m_campaign ? fingerprintOf(m_campaign->formations) : Fingerprint();
    }

    bool hasSeenWings() const
    {
        const Fingerprint inGame = fingerprintInGame();
        return inGame.empty() || contains(fingerprintsSeenBy(m_design, m_record), inGame);
    }

    /// The spacing holds for every campaign, so another design's counts as unseen too.
    bool hasSeenSpacing() const
    {
        const std::optional<Spacing> stored = m_settings.storedSpacing();
        if (!stored || *stored == m_design.spacing || *stored == spacingSeenBy(m_design, m_record))
            return true;
        if (m_destination == Destination::PlainFolder) {
            // An earlier export wrote it, and no player.
            return m_previous ? m_previous->design.spacing == *stored : Bridge::isInstalled(m_install);
        }
        // The bridge puts the spacing back when it refuses a send.
        return m_isPreviousPending && m_previous && m_record && m_record->revision == m_previous->revision &&
               m_previous->spacingBefore == stored;
    }

    void requireNoConflict() const
    {
        const bool areWingsSeen = hasSeenWings();
        const bool isSpacingSeen = hasSeenSpacing();
        if (areWingsSeen && isSpacingSeen)
            return;
        Formations inGame = m_campaign ? formationsOf(m_campaign->formations) : Formations();
        inGame.spacing = m_settings.storedSpacing().value_or(Spacing());
        QStringList causes;
        if (!areWingsSeen)
            causes << Bridge::tr("the campaign has wings or escorts that the design has not seen");
        if (!isSpacingSeen) {
            causes << Bridge::tr("the game's spacing is %1 by %2, which the design has not seen")
                          .arg(inGame.spacing.column)
                          .arg(inGame.spacing.row);
        }
        throw SendConflict(
            {.file = m_campaign && !areWingsSeen ? m_campaign->file : LunaSettings::pathIn(m_install),
             .cause = causes.join(QStringLiteral("; "))},
            m_campaign, std::move(inGame));
    }

    /// The player's own spacing outlasts sends that never arrived.
    std::optional<Spacing> spacingBefore() const
    {
        Spacing before = m_settings.storedSpacing().value_or(Spacing());
        if (m_isPreviousPending && m_previous && m_previous->design.spacing == before)
            before = m_previous->spacingBefore.value_or(before);
        return before == m_design.spacing ? std::nullopt : std::optional(before);
    }

    SentConfig newConfig() const
    {
        constexpr int revisionBytes = 6; // Exact in a double.

        SentConfig config{.playerId = m_playerId,
                          .expected = fingerprintsSeenBy(m_design, m_record),
                          .replacesAnything = m_options.replace && !m_campaign && !m_playerId.empty(),
                          .design = {.activeWing = m_design.activeWing}};
        takeFormations(config.design, formationsOf(m_design));
        if (!hasSeenWings())
            config.expected.push_back(fingerprintInGame());
        if (m_destination == Destination::Game) {
            config.spacingBefore = spacingBefore();
            // New each time, since the bridge applies a revision only once.
            config.revision = QRandomGenerator::global()->bounded(qint64{1} << (8 * revisionBytes));
        } else {
            const QByteArray digest = QCryptographicHash::hash(config.bytes(), QCryptographicHash::Sha1);
            config.revision = digest.first(revisionBytes).toHex().toLongLong(nullptr, 16);
        }
        return config;
    }

    SendRecord newRecord(const SentConfig& config) const
    {
        SendRecord record{.playerId = m_playerId,
                          .sender = m_options.sender,
                          .revision = config.revision,
                          .spacing = m_design.spacing,
                          .spacingSeen = spacingSeenBy(m_design, nullptr)};
        if (m_record)
            record.fingerprints = m_record->fingerprints;
        record.addFingerprint(fingerprintInGame());
        record.addFingerprint(fingerprintOf(m_design));
        return record;
    }

    QStringList stepsLeft(const SentConfig& config, bool isBridgeNew) const
    {
        Warnings ignored;
        QStringList enabled;
        orWarn(ignored, [&] { enabled = enabledModIds(m_install); });

        QStringList steps;
        if (!enabled.contains(u"deep_formations"))
            steps << Bridge::tr("Install Deep Battle Formations, and enable it in the game's launcher.");
        if (!Bridge::isEnabled(m_install))
            steps << Bridge::tr("Restart the game, and enable Echelon Bridge under Mods in its launcher. "
                                "This is needed only once.");
        else if (isBridgeNew)
            steps << Bridge::tr("Restart the game, so that it loads the new Echelon Bridge.");
        if (config.spacingBefore || m_settings.storedSpacing().value_or(Spacing()) != m_design.spacing)
            steps << Bridge::tr("Restart the game for the new spacing, which holds for all your campaigns.");
        if (!m_settings.formationsAreOn())
            steps << Bridge::tr("Turn formations on in the mod's LunaLib settings.");
        if (m_isPreviousPending && m_previous && m_previous->playerId != m_playerId)
            steps << Bridge::tr("A send to another campaign had not arrived yet, and this one has taken its "
                                "place. Send that design again later.");
        return steps;
    }

    const Design& m_design;
    const GameInstall& m_install;
    const SendOptions& m_options;
    Destination m_destination;
    std::optional<CampaignState> m_campaign;
    std::string m_playerId;
    SendLock m_lock; ///< All that follows is read under it.
    LunaSettings m_settings;
    SendHistory m_history;
    const SendRecord* m_record; ///< Null for a design's first send. Good until the history is changed.
    std::optional<SentConfig> m_previous;
    bool m_isPreviousPending;
};

void requireSendable(const Design& design, const GameInstall& install)
{
    if (hasErrors(checkRules(design)))
        throw FileError({.cause = Bridge::tr("the design breaks a rule of the mod; fix its errors first")});
    if (install.mods.isEmpty() || install.saves.isEmpty())
        throw FileError({.cause = Bridge::tr("the game's mods and saves folders are not set")});
}

/// An earlier export has a mods and a saves folder too, but nothing that the game itself puts there.
std::optional<GameInstall> gameIn(const QString& folder)
{
    Warnings notAGame;
    std::optional<GameInstall> install;
    orWarn(notAGame, [&] { install = GameInstall::at(folder); });
    if (!install)
        return std::nullopt;
    const SaveList saves = listSaves(*install);
    const bool isPlayed = !saves.saves.empty() || !saves.warnings.empty() ||
                          QFileInfo::exists(BridgePaths(*install).status) ||
                          QFileInfo::exists(install->mods + QStringLiteral("/enabled_mods.json"));
    const bool hasCore =
        !install->core.isEmpty() && QFileInfo::exists(install->core + QStringLiteral("/data/hulls"));
    return isPlayed || hasCore ? install : std::nullopt;
}

} // namespace

SendReceipt Bridge::send(const Design& design, const GameInstall& install, const SendOptions& options,
                         const LoadProgress& progress)
{
    requireSendable(design, install);
    // Even if this send is refused, that one must not go on replacing wings.
    withdrawUncheckedConfig(install);
    return Sending(design, install, options, Destination::Game, addresseeOf(design, install, progress)).run();
}

SendReceipt Bridge::exportTo(const Design& design, const QString& folder, const SendOptions& options)
{
    if (const std::optional<GameInstall> game = gameIn(folder))
        return send(design, *game, options);
    const GameInstall install = GameInstall::laidOutIn(folder);
    requireSendable(design, install);
    return Sending(design, install, options, Destination::PlainFolder, std::nullopt).run();
}

} // namespace echelon
