#pragma once

#include "tests/editor_rig/editor.h"
#include "tests/game/fixtures.h"

#include <atomic>

namespace echelon::test {

void pressEnterIn(QDialog& dialog);

/// The editor, with the moves that concern the game.
class Player : public Editor {
public:
    using Editor::Editor;
    ~Player();
    Q_DISABLE_COPY_MOVE(Player)

    /// Types the game's folder into the dialog, and waits for the catalog.
    void pointAt(const TestGame& game);
    void waitForJobs();

    /// Later work on the game's files waits until the flag is cleared, or the work is cancelled.
    std::shared_ptr<std::atomic<bool>> holdUpWork();

    enum class Layout : std::uint8_t { AsSuggested, Keep };

    /// Picks the save in this row of the list. The import is then still to finish.
    void beginImport(int row = 0, Layout layout = Layout::AsSuggested);
    void importSave(int row = 0, Layout layout = Layout::AsSuggested);
    /// Closes the next report, and keeps its text.
    void readReport();
    const QString& report() const { return m_report; }

    /// The text of the bar with this name, which is empty while it is hidden.
    QString notice(const char* name);
    /// Waits for the button.
    void clickInNotice(const char* name, const char* button);
    /// Clicks a button of the next dialog, and keeps the differences that it lists as the report.
    void answerDifferences(const char* button);

    /// What the status bar says of the game.
    QString gameAnswer() const;

private:
    QString m_report;
};

} // namespace echelon::test
