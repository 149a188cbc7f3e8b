#include "widgets/commands/language_menu.h"

#include "core/text/language.h"
#include "widgets/document/actions.h"
#include "widgets/style/plain_text.h"

#include <QActionGroup>
#include <QWidget>

namespace echelon {
namespace {

void chooseLanguage(const std::optional<Language>& choice, QWidget& window)
{
    if (choice == Language::chosen())
        return;
    Language::choose(choice);
    // The player may not read the language that the window is in now.
    const Language next = choice.value_or(Language::ofLocale());
    showNotice(&window, next.name(),
               next.translated("LanguageMenu",
                               QT_TRANSLATE_NOOP("LanguageMenu",
                                                 "Echelon will use this language the next time it starts.")));
}

} // namespace

void LanguageMenu::addTo(Actions& actions, QWidget& window)
{
    MenuSection menu = actions.section(Menu::View).submenu(tr("Lan&guage"));
    auto* group = new QActionGroup(&window);
    const std::optional<Language> chosen = Language::chosen();
    const auto add = [&](const QByteArray& id, const QString& name, const std::optional<Language>& language) {
        QAction* action = menu.addToggle({"view.language." + id, name},
                                         [language, &window](bool) { chooseLanguage(language, window); });
        group->addAction(action)->setChecked(language == chosen);
    };
    add("system", tr("System"), std::nullopt);
    for (const Language& language : Language::all())
        add(language.code().toLatin1(), language.name(), language);
}

} // namespace echelon
