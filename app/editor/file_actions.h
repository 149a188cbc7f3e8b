#pragma once

#include "widgets/document/actions.h"

#include <QObject>

#include <optional>

class QMenu;

namespace echelon {

struct Workspace;

/// New, open, save and export, with their dialogs. Every failure is shown, and harms nothing.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget& window);

    /// Where the examples are listed.
    MenuSection exampleMenu() const { return *m_exampleMenu; }

    bool open(const QString& path);
    /// Opens the file that was last opened or saved. If that fails, it says so only in passing.
    bool reopenLatest();
    bool save();
    /// Asks about unsaved changes. False if the player wants to stay.
    bool mayDiscard();

private:
    void chooseAndOpen();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportConfig();
    void remember(const QString& path);
    void listRecent(QMenu& menu);
    QString startFolder() const;

    Workspace& m_workspace;
    QWidget& m_window;
    std::optional<MenuSection> m_exampleMenu;
};

} // namespace echelon
