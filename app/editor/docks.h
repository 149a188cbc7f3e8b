#pragma once

#include "widgets/document/workspace.h"

#include <QCoreApplication>

#include <map>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace echelon {

/// Where a panel starts. Panels that share a place become tabs.
enum class Place : std::uint8_t { Fleet, BelowFleet, Preview, BelowPreview };

/// The main window's docks, each with an entry in the View menu.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(Docks)

public:
    Docks(QMainWindow& window, Workspace& workspace);

    /// `name` is kept in the settings, and is what Workspace::showPanel takes.
    QDockWidget* add(const char* name, const QString& title, QWidget* panel, Place place);
    /// Shares out the window, once every panel is in.
    void arrange();
    /// Puts every dock back where arrange() left it.
    void reset();
    /// Takes what QMainWindow::saveState() gave. A panel that is newer than it becomes a tab in its usual
    /// place.
    void restore(const QByteArray& state);

private:
    void shareOut();

    QMainWindow& m_window;
    Workspace& m_workspace;
    MenuSection m_menu;
    std::map<Place, QDockWidget*> m_firstAt;
    std::vector<std::pair<QDockWidget*, Place>> m_tabs; ///< All but the first at each place.
    QByteArray m_arranged;
};

} // namespace echelon
