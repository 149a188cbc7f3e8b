#pragma once

#include "widgets/document/workspace.h"

#include <QMainWindow>

namespace echelon {

class FileActions;
class Playback;

/// Puts the panels together. It holds no logic of theirs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the example, already flying.
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    /// Tells the player if it fails.
    bool open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void createPanels();
    void showFileState();

    Workspace m_workspace{*this};
    QObject m_owner{this};
    FileActions* m_files;
    Playback* m_playback;
};

} // namespace echelon
