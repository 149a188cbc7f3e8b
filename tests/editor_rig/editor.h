#pragma once

#include "app/editor/main_window.h"
#include "tests/editor_rig/hands.h"

#include <QTemporaryDir>
#include <QTimer>

class QDialog;

namespace echelon {
class GridView;
class Playback;
class PreviewView;
} // namespace echelon

namespace echelon::test {

/// Editors that share this folder find what the others left behind.
struct RecoveryFolder {
    QString path;
};

/// The real main window, shown and active, with a player's hands on it.
class Editor {
public:
    /// On the example, as at the first launch.
    Editor();
    /// Paused, on this design.
    explicit Editor(const Design& design);
    /// Not yet shown, so that answers can be queued before launch().
    explicit Editor(const RecoveryFolder& folder);

    /// As the program does, with `path` as its argument.
    void launch(const QString& path = {});

    /// Fails the test if an answer is still waiting for its dialog.
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    /// As File → Open does, once the file is chosen.
    bool open(const QString& path) const;

    MainWindow& window() { return m_window; }
    Workspace& workspace() { return m_window.workspace(); }
    const Design& design() { return workspace().design(); }
    const std::vector<Slot>& slots() { return workspace().wing().slots; }
    QUndoStack& history() { return workspace().document.history(); }
    QString statusText() const;

    /// By accessible name, or else the first of its type. `within` narrows the search to one panel.
    template <class Widget>
    Widget* find(const char* accessibleName = "", const QWidget* within = nullptr) const
    {
        for (Widget* widget : (within ? within : &m_window)->findChildren<Widget*>()) {
            if (*accessibleName == '\0' ||
                widget->property("accessibleName") == QString::fromUtf8(accessibleName))
                return widget;
        }
        qFatal("No widget is named %s", accessibleName);
    }

    GridView& grid() const;
    PreviewView& preview() const;
    Playback& playback() const;
    QAction* action(const char* id) const;

    /// As if from the menu.
    void trigger(const char* id) const;
    void clickButton(const char* actionId) const;
    /// Opens the menu of the button with this text, and clicks the entry that starts so.
    void pickFromButton(const char* buttonText, const char* entry) const;
    /// To the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the field's text, and stays in it.
    void typeInto(QWidget* field, const char* text);

    void clickCell(Cell cell, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses on one cell and moves to another, without letting go.
    void beginDrag(Cell from, Cell to) const;
    void endDrag(Cell at) const;
    void clickShip(const ShipId& ship) const;
    void dropShip(const ShipId& ship, QWidget* target, QPoint position) const;

    /// Runs `answer` on the next dialog that opens. Calls queue up.
    void onDialog(std::function<void(QDialog&)> answer);
    /// Answers the next message box with this standard button, and keeps its text.
    void answer(int button);
    void chooseFile(const QString& path);
    const QString& lastMessage() const { return m_lastMessage; }

    /// Waits until the preview shows the last edit and the moment asked for.
    void settle() const;
    /// Waits until the findings and the switch table speak of the last edit.
    void awaitAnalysis() const;

private:
    void answerDialog();

    QTemporaryDir m_ownFolder;
    MainWindow m_window;
    QTimer m_dialogWatch;
    QList<std::function<void(QDialog&)>> m_answers;
    QString m_lastMessage;
};

void clickMenuEntry(QMenu& menu, const char* start);

} // namespace echelon::test
