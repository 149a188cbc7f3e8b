#include "widgets/commands/menu_command.h"

#include "core/base/find.h"
#include "core/text/mnemonics.h"

#include <QMenu>

#include <algorithm>

namespace echelon {
namespace {

void collectCommands(const QList<const QMenu*>& menus, QList<MenuCommand>& commands)
{
    for (QAction* entry : menus.last()->actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(entry))
            collectCommands(menus + QList{submenu}, commands);
        else if (!entry->isSeparator() && !findBy(commands, &MenuCommand::action, entry))
            commands << MenuCommand{entry, menus};
    }
}

} // namespace

QString MenuCommand::title() const
{
    return action ? withoutMnemonic(action->text()).trimmed() : QString();
}

QString MenuCommand::path() const
{
    QStringList titles;
    for (const QMenu* menu : menus)
        titles << withoutMnemonic(menu->title());
    return titles.join(QStringLiteral(" › "));
}

bool MenuCommand::isAvailable() const
{
    return action && action->isEnabled() &&
           std::ranges::all_of(menus, [](const QMenu* menu) { return menu->menuAction()->isEnabled(); });
}

const QWidget* MenuCommand::scope() const
{
    // Actions gives an action to its scope before any menu or button has it.
    return action->shortcutContext() == Qt::WidgetWithChildrenShortcut
               ? qobject_cast<QWidget*>(action->associatedObjects().constFirst())
               : nullptr;
}

QList<MenuCommand> commandsIn(const QList<QMenu*>& menus)
{
    QList<MenuCommand> commands;
    for (const QMenu* menu : menus)
        collectCommands({menu}, commands);
    return commands;
}

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names << key.toString(QKeySequence::NativeText);
    return names.join(QStringLiteral(", "));
}

} // namespace echelon
