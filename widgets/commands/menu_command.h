#pragma once

#include <QAction>
#include <QPointer>

class QMenu;

namespace echelon {

/// An entry of the menus, and the way to it.
struct MenuCommand {
    /// Null once a menu that rewrites itself, such as the recent files, has dropped the entry.
    QPointer<QAction> action;
    /// From the menu bar down.
    QList<const QMenu*> menus;

    QString title() const;
    /// "Wing › Shape"
    QString path() const;
    /// Whether it could be picked from its menu now.
    bool isAvailable() const;
    /// The widget that must hold the focus for its keys to work. Null: anywhere in the window.
    const QWidget* scope() const;
};

/// Every entry of these menus and their submenus, in their order. One that two menus share comes once.
QList<MenuCommand> commandsIn(const QList<QMenu*>& menus);

/// "Ctrl+Shift+Z, Ctrl+Y", in the player's language.
QString keysText(const QList<QKeySequence>& keys);

} // namespace echelon
