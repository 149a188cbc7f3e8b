#pragma once

#include "app/editor/docks.h"
#include "widgets/document/recovery_file.h"
#include "widgets/document/workspace.h"

#include <QMainWindow>

namespace echelon {

class FileActions;
class Playback;
class RecoveryActions;

/// Puts the panels together. It holds no logic of theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It holds an empty design until launch().
    explicit MainWindow(const QString& recoveryFolder = RecoveryFile::usualFolder());
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    /// Shows the window as the player left it, already flying, on `path` or else the last file or else the
    /// example. Then offers any work that a crash left behind.
    void launch(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createPanels();
    void createNotices(const QString& recoveryFolder);
    void showFileState();

    Workspace m_workspace{*this};
    QObject m_owner{this};
    Docks m_docks{*this, m_workspace};
    FileActions* m_files;
    Playback* m_playback;
    RecoveryActions* m_recovery = nullptr;
};

} // namespace echelon
