#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/install.h"
#include "widgets/game/job_queue.h"

#include <memory>

namespace echelon {

/// The player's install and its catalog, as one window knows them.
class GameLink : public QObject {
    Q_OBJECT

public:
    explicit GameLink(QObject* parent);

    /// Finds the game where it was last said to be, and starts to read it. Returns at once.
    void reload();
    /// Starts to read the catalog if that was cancelled or has failed.
    void requireCatalog();

    const std::optional<GameInstall>& install() const { return m_install; }
    /// Empty until it has been read, and never null.
    const std::shared_ptr<const Catalog>& catalog() const { return m_catalog; }
    /// The ids of the enabled mods that did not load.
    const QStringList& skippedMods() const { return m_skippedMods; }
    JobQueue& jobs() { return m_jobs; }

Q_SIGNALS:
    void installChanged();
    void catalogChanged();

private:
    void setCatalog(Catalog catalog, QStringList skippedMods = {});

    std::optional<GameInstall> m_install;
    std::shared_ptr<const Catalog> m_catalog = std::make_shared<Catalog>();
    QStringList m_skippedMods;
    bool m_hasCatalog = false;
    /// Shared with the job that reads the catalog, and so expired once that has ended in any way.
    std::weak_ptr<const GameInstall> m_reading;
    JobQueue m_jobs;
};

} // namespace echelon
