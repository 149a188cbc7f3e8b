#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace echelon {

class Playback;
struct Workspace;

/// The preview with its controls, and a line on what the chosen ship is doing.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Workspace& workspace, Playback& playback, QWidget* parent = nullptr);

Q_SIGNALS:
    void detachToggled();

private:
    void createChoices();
    void showSettings();
    void showMoment();

    Workspace& m_workspace;
    Playback& m_playback;
    QComboBox* m_manoeuvre;
    QComboBox* m_rules;
    QComboBox* m_speed;
    QLabel* m_clock;
    QLabel* m_activity;
};

} // namespace echelon
