#pragma once

#include "widgets/commands/keymap.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace echelon {

class CommandList;
class KeyButton;

/// Where the player changes keys. Each change holds at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    static void addAction(Actions& actions, Keymap& keymap, QWidget& window);

private:
    ShortcutsDialog(Keymap& keymap, QWidget* parent);

    /// Gives the keys to the chosen command, unless they are reserved or the player spares their holders.
    void offer(const Keymap::Keys& keys);
    void resetAll();
    void refresh();

    Keymap& m_keymap;
    CommandList* m_list;
    QLabel* m_note;
    KeyButton* m_change;
    QPushButton* m_clear;
    QPushButton* m_reset;
    QPushButton* m_resetAll;
};

} // namespace echelon
