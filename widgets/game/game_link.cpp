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
    stopWork();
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
    if (!m_install || m_hasCatalog || std::exchange(m_isReadingCatalog, true))
        return;
    const GameInstall install = *m_install;
    run(
        tr("Reading the game's hulls"),
        [install](const LoadProgress& progress) { return loadCatalog(install, progress); },
        [this, install](Catalog catalog) {
            if (m_install != install)
                return;
            m_hasCatalog = true;
            QStringList skipped = modsMissingFrom(catalog, install);
            setCatalog(std::move(catalog), std::move(skipped));
        },
        [this, install](const QString& cause) {
            if (m_install != install)
                return;
            m_isReadingCatalog = false;
            setCatalog({.warnings = {{.cause = cause}}});
        });
}

void GameLink::stopWork()
{
    m_job.requestStop();
    m_isReadingCatalog = false;
}

void GameLink::setCatalog(Catalog catalog, QStringList skippedMods)
{
    m_catalog = std::make_shared<Catalog>(std::move(catalog));
    m_skippedMods = std::move(skippedMods);
    Q_EMIT catalogChanged();
}

} // namespace echelon
