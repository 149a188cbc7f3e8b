#pragma once

#include "widgets/preview/frame.h"

#include <QCoreApplication>

#include <set>

class QKeyEvent;

namespace echelon {

class Playback;
struct Workspace;

/// Turns clicks and keys in the preview into what the player does in the run.
class PreviewHelm {
    Q_DECLARE_TR_FUNCTIONS(PreviewHelm)

public:
    PreviewHelm(Workspace& workspace, Playback& playback);

    void click(const Frame& frame, QPointF position);
    void cycleTarget(ShipIndex pointedAt);
    /// Returns whether the key is one of the helm's.
    bool steer(const QKeyEvent& event);
    void letGo();

private:
    void callTarget(ShipIndex ship);
    void holdHelm();

    Workspace& m_workspace;
    Playback& m_playback;
    std::set<int> m_heldKeys;
};

} // namespace echelon
