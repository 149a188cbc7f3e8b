#include "app/editor/editor_parts.h"
#include "widgets/document/workspace.h"
#include "widgets/style/scheme.h"

#include <QActionGroup>
#include <QCoreApplication>

namespace echelon {

void addThemeTools(const EditorParts& editor)
{
    MenuSection themes =
        editor.workspace.actions.section(Menu::View).submenu(QCoreApplication::translate("Theme", "&Theme"));
    auto* group = new QActionGroup(&editor.owner);
    const auto offer = [&](theme::Scheme scheme, const ActionSpec& spec) {
        QAction* action = themes.addToggle(spec, [scheme](bool) { theme::choose(scheme); });
        group->addAction(action)->setChecked(scheme == theme::chosenScheme());
    };
    offer(theme::Scheme::Dark, {"theme.dark", QCoreApplication::translate("Theme", "&Dark")});
    offer(theme::Scheme::Light, {"theme.light", QCoreApplication::translate("Theme", "&Light")});
}

} // namespace echelon
