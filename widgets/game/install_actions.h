#pragma once

#include "core/model/ship_spec.h"

#include <QObject>

class QAction;

namespace echelon {

class GameLink;
struct Workspace;

/// The game's folders and what they hold: hulls to browse, sprites, and what could not be read.
class InstallActions : public QObject {
    Q_OBJECT

public:
    InstallActions(Workspace& workspace, GameLink& link, QWidget& window);

    QAction* browseAction() const { return m_browse; }
    QAction* warningsAction() const { return m_warnings; }
    QAction* cancelAction() const { return m_cancel; }

Q_SIGNALS:
    void shipWanted(const echelon::ShipSpec& pattern);

private:
    void browse();
    void showCatalog();
    QString summary() const;

    Workspace& m_workspace;
    GameLink& m_link;
    QWidget& m_window;
    QAction* m_browse = nullptr;
    QAction* m_warnings = nullptr;
    QAction* m_cancel = nullptr;
};

} // namespace echelon
