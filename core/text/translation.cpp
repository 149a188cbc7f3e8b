#include "core/text/translation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace echelon {

void installTranslations()
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, QStringLiteral("echelon"), QStringLiteral("_"),
                             QStringLiteral(":/i18n")))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace echelon
