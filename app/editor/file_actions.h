#pragma once

#include <QObject>

class QMenu;

namespace echelon {

struct Workspace;

/// New, open, save and export, with their dialogs. Every failure is shown, and harms nothing.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget& window);

    bool open(const QString& path);
    /// Asks about unsaved changes. False if the player wants to stay.
    bool mayDiscard();

private:
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportConfig();
    void remember(const QString& path);
    void listRecent(QMenu& menu);
    QString startFolder() const;

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace echelon
