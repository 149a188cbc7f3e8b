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
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void stack(const QList<QDockWidget*>& docks);
    void showFileState();

    Workspace m_workspace{*this};
    FileActions* m_files;
    Playback* m_playback;
    MenuSection m_viewMenu = m_workspace.actions.section(Menu::View);
};

} // namespace echelon
