#include "core/text/language.h"

#include <QDir>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <algorithm>

namespace echelon {
namespace {

constexpr QLatin1String catalogFolder(":/i18n/");
constexpr QLatin1String catalogPrefix("echelon_");
constexpr QLatin1String catalogSuffix(".qm");
constexpr QLatin1String languageSetting("language");

/// 0 for another language. A script in common counts for more than a country.
int likeness(const QLocale& wanted, const QLocale& offered)
{
    if (wanted.language() != offered.language())
        return 0;
    return 1 + (wanted.script() == offered.script() ? 2 : 0) +
           (wanted.territory() == offered.territory() ? 1 : 0);
}

} // namespace

Language::Language(QString code)
    : m_code(std::move(code))
{
}

Language Language::english()
{
    return Language(QStringLiteral("en"));
}

QList<Language> Language::all()
{
    QList<Language> languages{english()};
    for (const QString& file : QDir(catalogFolder).entryList(QDir::Files, QDir::Name)) {
        const Language language(file.sliced(catalogPrefix.size()).chopped(catalogSuffix.size()));
        if (language != english())
            languages << language;
    }
    return languages;
}

// QTranslator's own search prefers an exact match anywhere in the list, so "en-US, de" would get German.
Language Language::bestFor(const QStringList& uiLanguages)
{
    const QList<Language> offered = all();
    for (const QString& tag : uiLanguages) {
        const auto fit = [wanted = QLocale(tag)](const Language& language) {
            return likeness(wanted, QLocale(language.code()));
        };
        if (const auto best = std::ranges::max_element(offered, {}, fit); fit(*best) > 0)
            return *best;
    }
    return english();
}

Language Language::ofLocale()
{
    return bestFor(QLocale().uiLanguages());
}

std::optional<Language> Language::chosen()
{
    const Language language(QSettings().value(languageSetting).toString());
    return all().contains(language) ? std::optional(language) : std::nullopt;
}

void Language::choose(const std::optional<Language>& language)
{
    if (language)
        QSettings().setValue(languageSetting, language->code());
    else
        QSettings().remove(languageSetting);
}

QString Language::catalogPath() const
{
    return catalogFolder + catalogPrefix + m_code + catalogSuffix;
}

QString Language::name() const
{
    //: Not "English" in your language, but the name of your language, as its speakers write it.
    return translated("Language", QT_TRANSLATE_NOOP("Language", "English"));
}

QString Language::translated(const char* context, const char* source) const
{
    QTranslator catalog;
    const QString text = catalog.load(catalogPath()) ? catalog.translate(context, source) : QString();
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

} // namespace echelon
