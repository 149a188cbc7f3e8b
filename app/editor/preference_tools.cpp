#include "app/editor/editor_parts.h"
#include "widgets/commands/command_search.h"
#include "widgets/commands/keymap.h"
#include "widgets/commands/language_menu.h"
#include "widgets/commands/shortcuts_dialog.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/wing_panel.h"
#include "widgets/preview/preview_panel.h"

#include <QTimer>

namespace echelon {
namespace {

QList<Keymap::Reservation> keysOfPanels(const EditorParts& editor)
{
    return {
        {{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}, Keymap::tr("Flying the flagship"), &editor.preview},
        {{Qt::Key_Space, Qt::CTRL | Qt::Key_A}, Keymap::tr("Selecting cells"), &editor.wings.grid()}};
}

} // namespace

void addPreferenceTools(const EditorParts& editor)
{
    Actions& actions = editor.workspace.actions;
    auto* keymap = new Keymap(actions, keysOfPanels(editor), &editor.owner);
    CommandSearch::addAction(actions, editor.window);
    ShortcutsDialog::addAction(actions, *keymap, editor.window);
    LanguageMenu::addTo(actions, editor.window);

    // The main window has yet to add its last actions.
    QTimer::singleShot(0, keymap, &Keymap::load);
}

} // namespace echelon
