#pragma once

#include "core/analysis/trial.h"
#include "widgets/enemies/enemy_dialog.h"
#include "widgets/jobs/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QToolButton;

namespace echelon {

class NumberField;
class Playback;
class TrialModel;
struct Workspace;

/// Fights one enemy with each wing, many times over, and says which wing did better.
class TrialsPanel : public QWidget {
    Q_OBJECT

public:
    TrialsPanel(Workspace& workspace, Playback& playback, AskForEnemy askForEnemy);

private:
    /// A trial, with all that it takes to play one of its runs again.
    struct Fought {
        Design design;
        QString enemy;
        TrialSetup setup;
        Trial trial;
    };

    void addActions();
    void layOut();
    /// Why there can be no trial. Empty if there can.
    QString obstacle() const;
    void chooseEnemy();
    void run();
    void showState();
    void showResults();
    void play(const QModelIndex& index);

    Workspace& m_workspace;
    Playback& m_playback;
    AskForEnemy m_askForEnemy;
    std::optional<EnemyFleet> m_enemy;
    std::optional<Fought> m_fought;
    QAction* m_choose = nullptr;
    QAction* m_run = nullptr;
    QAction* m_cancel = nullptr;
    QToolButton* m_runButton = nullptr;
    QToolButton* m_cancelButton = nullptr;
    QLabel* m_enemyName;
    NumberField* m_runs;
    QComboBox* m_approach;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    QLabel* m_status;
    TrialModel* m_model;
    QWidget* m_results;
    Job m_job;
};

} // namespace echelon
