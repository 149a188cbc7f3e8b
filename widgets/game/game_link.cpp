#include "widgets/game/game_link.h"

#include "widgets/game/game_folders.h"

namespace echelon {
namespace {

QStringList modsMissingFrom(const Catalog& catalog, const GameInstall& install)
{
    Warnings alreadyInCatalog;
    QStringList ids;
    orWarn(alreadyInCatalog, [&] { ids = enabledModIds(install); });
    for (const ModInfo& mod : catalog.mods)
        ids.removeAll(mod.id);
    return ids;
}

} // namespace

GameLink::GameLink(QObject* parent)
    : QObject(parent)
{
}

void GameLink::reload()
{
    m_jobs.cancel();
    m_reading.reset();
    m_hasCatalog = false;
    m_install.reset();
    Catalog empty;
    orWarn(empty.warnings, [this] { m_install = GameFolders::remembered().install(); });
    setCatalog(std::move(empty));
    Q_EMIT installChanged();
    requireCatalog();
}

void GameLink::requireCatalog()
{
    if (!m_install || m_hasCatalog || !m_reading.expired())
        return;
    const auto install = std::make_shared<const GameInstall>(*m_install);
    m_reading = install;
    const auto read = [this, install](const LoadProgress& progress) -> JobQueue::Finish {
        const auto catalog = std::make_shared<Catalog>(loadCatalog(*install, progress));
        return [this, install, catalog, skipped = modsMissingFrom(*catalog, *install)] {
            if (m_reading.lock() != install)
                return; // The folders have changed since.
            m_hasCatalog = true;
            setCatalog(std::move(*catalog), skipped);
        };
    };
    m_jobs.add({tr("Reading the game's hulls"), read,
                [this](const FileMessage& fault) { setCatalog({.warnings = {fault}}); }});
}

void GameLink::setCatalog(Catalog catalog, QStringList skippedMods)
{
    m_catalog = std::make_shared<Catalog>(std::move(catalog));
    m_skippedMods = std::move(skippedMods);
    Q_EMIT catalogChanged();
}

} // namespace echelon
