#pragma once

#include "widgets/document/file_watch.h"
#include "widgets/jobs/job.h"

#include <QDateTime>

namespace echelon {

class BridgeWatch;
struct Design;
class GameLink;
class ImportActions;
class NoticeBar;
struct Workspace;

/// The bar that leads from the example to a design of the player's own, and keeps that up to date.
class CampaignNotices : public QObject {
    Q_OBJECT

public:
    CampaignNotices(Workspace& workspace, GameLink& link, const BridgeWatch& bridge, ImportActions& imports,
                    QWidget& window);

private:
    void welcome();
    void askForGame();
    void offerSuggestions();
    void lookForNews();
    void showNews();
    void updateDesign();

    Workspace& m_workspace;
    GameLink& m_link;
    const BridgeWatch& m_bridge;
    ImportActions& m_imports;
    QWidget& m_window;
    NoticeBar& m_nextStep;
    NoticeBar& m_news;
    FileWatch m_saveWatch;
    QDateTime m_lastChange; ///< Of the saves and the report, when they were last read.
    QString m_lastNews;
    std::shared_ptr<const Design> m_current; ///< The campaign as it is now, while the bar offers it.
    Job m_job;
};

} // namespace echelon
