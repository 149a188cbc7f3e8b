#pragma once

#include <QDialog>

namespace echelon {

class Playback;
struct Workspace;

/// The preview's run under the two rule sets, side by side.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    static void addAction(Workspace& workspace, Playback& playback, QWidget& window);

private:
    RulesDialog(const Workspace& workspace, const Playback& playback, QWidget& window);
};

/// Runs a dialog that flies runs of its own, with the preview paused behind it.
int execWithPreviewPaused(QDialog& dialog, Playback& playback);

} // namespace echelon
