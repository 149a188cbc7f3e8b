#pragma once

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace echelon {

struct GameFolders;
class GameLink;

/// Asks where the game is, and checks the answer as it is typed.
class FoldersDialog : public QDialog {
    Q_OBJECT

public:
    /// Remembers the answer and has `link` read the game, unless the player cancels.
    static void ask(GameLink& link, QWidget* parent);
    /// The same, straight from a folder chooser. It shows the dialog only if that folder is not the game's.
    static void browse(GameLink& link, QWidget* parent);

private:
    explicit FoldersDialog(QWidget* parent);

    void apply(GameLink& link) const;
    QLineEdit* addField(const QString& name, const QString& path);
    GameFolders folders() const;
    void check();

    QFormLayout* m_form;
    QLabel* m_verdict;
    QDialogButtonBox* m_buttons;
    QLineEdit* m_game = nullptr;
    QLineEdit* m_core = nullptr;
    QLineEdit* m_mods = nullptr;
    QLineEdit* m_saves = nullptr;
};

} // namespace echelon
