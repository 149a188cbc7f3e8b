#pragma once

#include "core/planning/tuner.h"

#include <QObject>

class QAction;

namespace echelon {

class Playback;
struct Workspace;

/// Opens the tuner, and makes its result one undo step.
class TuneAction : public QObject {
    Q_OBJECT

public:
    TuneAction(Workspace& workspace, Playback& playback, QWidget& window, QObject* parent);

    QAction* action() const { return m_action; }

private:
    /// Why the design cannot be tuned. Empty if it can.
    QString obstacle() const;
    void openDialog();

    Workspace& m_workspace;
    Playback& m_playback;
    QWidget& m_window;
    QAction* m_action;
    TuningOptions m_options;
};

} // namespace echelon
