#pragma once

#include "core/planning/suggest.h"
#include "widgets/jobs/job.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QStackedWidget;

namespace echelon {

class Playback;
class ProposalPage;
struct Workspace;

/// Works out a set of wings for the roster, and makes what the player accepts of them one undo step.
class SuggestDialog : public QDialog {
    Q_OBJECT

public:
    static void addAction(Workspace& workspace, Playback& playback, QWidget& window);

private:
    SuggestDialog(const Workspace& workspace, QWidget& window);

    void search();
    void showSuggestion(Suggestion suggestion);
    void applyTo(Workspace& workspace) const;

    const Workspace& m_workspace;
    std::shared_ptr<const Design> m_given;
    QStackedWidget* m_pages;
    QLabel* m_message;
    ProposalPage* m_proposal = nullptr;
    QCheckBox* m_picksRoster;
    QLabel* m_roster;
    QPushButton* m_accept;
    Job m_job;
};

} // namespace echelon
