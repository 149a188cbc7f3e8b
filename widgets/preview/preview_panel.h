#pragma once

#include "widgets/preview/scenario_choice.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace echelon {

class Playback;
class PreviewView;
class Timeline;
struct Workspace;

/// The preview with its controls, and a line on what the chosen ship is doing.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Workspace& workspace, Playback& playback, QWidget* parent = nullptr);

    void addBelowTimeline(QWidget* widget);
    PreviewView& view() const { return *m_view; }
    const Timeline& timeline() const { return *m_timeline; }

Q_SIGNALS:
    void detachToggled();

private:
    void createChoices();
    void listChoices();
    void showSettings();
    void showMoment();
    void writeHint();

    Workspace& m_workspace;
    Playback& m_playback;
    PreviewView* m_view;
    std::vector<ScenarioChoice> m_choices;
    QComboBox* m_manoeuvre;
    QComboBox* m_speed;
    Timeline* m_timeline;
    QLabel* m_clock;
    QLabel* m_activity;
    QString m_hint;
    QTimer m_noticeDelay; ///< A wait is mentioned only if it is long enough to notice.
};

} // namespace echelon
