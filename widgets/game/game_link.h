#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/install.h"
#include "widgets/jobs/job.h"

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
    bool hasCatalog() const { return m_hasCatalog; }
    /// The ids of the enabled mods that did not load.
    const QStringList& skippedMods() const { return m_skippedMods; }

    /// Works on the game's files after all earlier work, so that an import finds the catalog read. `work`
    /// takes a LoadProgress, and `title` is shown while it runs.
    template <class Work, class Done>
    void run(const QString& title, Work work, Done done, Job::Failure fail)
    {
        m_job.enqueue(
            [this, title, perform = std::move(work)](const Task& task) {
                task.post([this, title] { Q_EMIT workBegan(title); });
                return perform(task.loadProgress());
            },
            std::move(done), std::move(fail));
    }

    /// A send that is past its last chance to stop still finishes.
    void stopWork();
    const Job& job() const { return m_job; }

Q_SIGNALS:
    void installChanged();
    void catalogChanged();
    void workBegan(const QString& title);

private:
    void setCatalog(Catalog catalog, QStringList skippedMods = {});

    std::optional<GameInstall> m_install;
    std::shared_ptr<const Catalog> m_catalog = std::make_shared<Catalog>();
    QStringList m_skippedMods;
    bool m_hasCatalog = false;
    bool m_isReadingCatalog = false;
    Job m_job;
};

} // namespace echelon
