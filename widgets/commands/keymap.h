#pragma once

#include "widgets/commands/menu_command.h"

#include <QHash>

#include <optional>

namespace echelon {

class Actions;

/// Which keys run which command, with the player's changes kept in the settings.
/// No two commands that can be in reach at once ever have the same key.
class Keymap : public QObject {
    Q_OBJECT

public:
    using Keys = QList<QKeySequence>;

    /// Keys that widgets handle by themselves, and that a shortcut would take away from them.
    struct Reservation {
        Keys keys;
        QString purpose;
        const QWidget* scope = nullptr; ///< Null: anywhere in the window.
    };

    Keymap(const Actions& actions, QList<Reservation> reservations, QObject* parent);

    /// Takes the present keys as the defaults, and applies the player's. Call it once the menus are whole.
    void load();

    /// Those that have an id to remember their keys by.
    const QList<MenuCommand>& commands() const { return m_commands; }
    Keys defaultKeys(const MenuCommand& command) const;
    bool isChanged(const MenuCommand& command) const;

    /// What the key is kept for, if this command cannot have it.
    std::optional<QString> reservedFor(const MenuCommand& command, const QKeySequence& key) const;
    /// The commands that would lose the key to this one.
    QList<MenuCommand> rivals(const MenuCommand& command, const QKeySequence& key) const;

    /// Takes the keys from any rivals.
    void assign(const MenuCommand& command, const Keys& keys);
    void resetAll();

Q_SIGNALS:
    void changed();

private:
    /// Returns the command and the rivals that lost a key to it.
    QList<MenuCommand> give(const MenuCommand& command, const Keys& keys) const;
    /// Nothing if the saved text names keys, but none that will do.
    std::optional<Keys> usableKeys(const MenuCommand& command, const QString& saved) const;

    const Actions& m_actions;
    QList<Reservation> m_reservations;
    QList<MenuCommand> m_commands;
    QHash<const QAction*, Keys> m_defaults;
};

} // namespace echelon
