#include "widgets/commands/command_search.h"

#include "widgets/commands/command_list.h"
#include "widgets/document/actions.h"
#include "widgets/style/controls.h"

#include <QApplication>
#include <QMenu>

namespace echelon {
namespace {

constexpr auto searchActionId = "view.commands";

/// Some menus, such as the recent files, write their entries only as they open.
void bringUpToDate(QMenu& menu)
{
    Q_EMIT menu.aboutToShow();
    for (const QAction* entry : menu.actions()) {
        if (QMenu* submenu = QMenu::menuInAction(entry))
            bringUpToDate(*submenu);
    }
}

QList<MenuCommand> searchableCommands(const Actions& actions)
{
    for (QMenu* menu : actions.menus())
        bringUpToDate(*menu);
    QList<MenuCommand> commands = commandsIn(actions.menus());
    commands.removeIf([](const MenuCommand& command) {
        return !command.action->isVisible() || command.action->objectName() == QLatin1String(searchActionId);
    });
    return commands;
}

} // namespace

void CommandSearch::addAction(Actions& actions, QWidget& window)
{
    actions.section(Menu::View)
        .add({searchActionId, tr("Search &Commands…"), {Qt::CTRL | Qt::Key_K}},
             [&actions, &window] { searchAndRun(actions, window); });
}

CommandSearch::CommandSearch(const Actions& actions, QWidget* parent)
    : QDialog(parent)
    , m_list(new CommandList(searchableCommands(actions), CommandList::Offer::Available))
{
    setWindowTitle(tr("Search Commands"));
    (new QVBoxLayout(this))->addWidget(m_list);
    resize(720, 420);
    m_list->setFocus();
    connect(m_list, &CommandList::activated, this, &QDialog::accept);
}

void CommandSearch::searchAndRun(const Actions& actions, QWidget& window)
{
    const QPointer<QWidget> focused = QApplication::focusWidget();
    CommandSearch search(actions, &window);
    const MenuCommand* chosen = search.exec() == Accepted ? search.m_list->current() : nullptr;

    // The command must find things as they were, though the focus lay in a floating panel.
    if (focused) {
        focused->activateWindow();
        focused->setFocus();
    }
    // Work in the background may have disabled it since it was listed.
    if (chosen && chosen->isAvailable())
        chosen->action->trigger();
}

} // namespace echelon
