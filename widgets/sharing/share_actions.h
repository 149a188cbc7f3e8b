#pragma once

#include "widgets/jobs/job.h"

class QAction;

namespace echelon {

class Picture;
class Playback;
class ShipArt;
struct Design;
struct Workspace;

/// Exports pictures and clips, with their dialogs. `parent` must end before the workspace does.
class ShareActions : public QObject {
    Q_OBJECT

public:
    ShareActions(Workspace& workspace, const Playback& playback, QWidget& window, QObject* parent);

private:
    void exportWing();
    void exportEscorts();
    /// `draw` is called in the background.
    void exportPicture(const QString& name,
                       const std::function<Picture(const Design&, const ShipArt&)>& draw);
    void exportClip();
    /// Empty if the player cancels. `suffixes` go with `filters`.
    QString askForPath(const QString& name, const QStringList& filters, const QStringList& suffixes);

    Workspace& m_workspace;
    const Playback& m_playback;
    QWidget& m_window;
    QAction* m_clip = nullptr;
    Job m_pictureJob;
    Job m_clipJob;
};

} // namespace echelon
