#include "core/text/translation.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <memory>

namespace echelon {
namespace {

bool installCatalog(const QString& path)
{
    auto catalog = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (!catalog->load(path))
        return false;
    QCoreApplication::installTranslator(catalog.release());
    return true;
}

void installQtCatalog(const Language& language)
{
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    // Qt's deploy tool merges Qt's catalogs into one, under the second name.
    if (!installCatalog(folder + QStringLiteral("/qtbase_") + language.code()))
        installCatalog(folder + QStringLiteral("/qt_") + language.code());
}

} // namespace

void installTranslations()
{
    installTranslations(Language::chosen().value_or(Language::ofLocale()));
}

void installTranslations(const Language& language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The last installed is asked first. English's holds only plural forms.
    installCatalog(Language::english().catalogPath());
    if (language != Language::english()) {
        installQtCatalog(language);
        installCatalog(language.catalogPath());
    }
}

} // namespace echelon
