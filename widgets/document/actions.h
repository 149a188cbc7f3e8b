#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace echelon {

class Actions;

enum class Menu : std::uint8_t { File, Edit, Fleet, Wing, Scenario, Preview, Game, View, Help };

struct ActionSpec {
    QByteArray id; ///< Such as "wing.mirror". It is also the action's object name.
    QString text;
    QList<QKeySequence> keys;
    QIcon icon;
    QString tip;
    /// The keys work only while the focus is in this widget. Null: anywhere in the window.
    QWidget* scope = nullptr;
};

/// A run of a menu's entries, set off by separators. Each first takes in what is half typed.
class MenuSection {
public:
    MenuSection(Actions& actions, QMenu& menu);

    QAction* add(const ActionSpec& spec, const std::function<void()>& perform);
    /// `perform` gets the new state when the player changes it.
    QAction* addToggle(const ActionSpec& spec, const std::function<void(bool)>& perform);
    MenuSection submenu(const QString& title);
    QMenu& menu() const { return *m_menu; }

private:
    Actions* m_actions;
    QMenu* m_menu;
};

/// The one table of all that the player can do. Panels add to it, and menus, keys and tooltips come from it.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget& window);

    MenuSection section(Menu menu);
    /// Adds to the menu with no separator.
    MenuSection lastSection(Menu menu);
    /// In the menu bar's order.
    const QList<QMenu*>& menus() const { return m_menus; }
    const QList<QAction*>& all() const { return m_all; }
    /// Null if no panel has added it yet. This is how one panel offers another's command.
    QAction* find(const char* id) const;
    /// For hints, which must name the key that the player has chosen.
    QString keyName(const char* id) const;

private:
    friend class MenuSection;

    QAction* create(const ActionSpec& spec);

    QWidget& m_window;
    QList<QMenu*> m_menus;
    QList<QAction*> m_all;
};

} // namespace echelon
