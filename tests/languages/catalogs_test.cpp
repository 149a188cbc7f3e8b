#include "core/io/files.h"
#include "core/text/language.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace echelon::test {

class CatalogsTest : public QObject {
    Q_OBJECT

    static QByteArray readFromTranslations(const QString& name)
    {
        return Files::read(QStringLiteral(ECHELON_TRANSLATIONS "/") + name);
    }

    /// Placeholders, options and file patterns, and whether there is a mnemonic.
    static QStringList fixedParts(const QString& text)
    {
        static const QRegularExpression part(QStringLiteral("%L?[0-9n]|--[a-z]+|\\*\\.[a-z]+|;;|&"));
        QStringList parts;
        for (const QRegularExpressionMatch& match : part.globalMatch(text))
            parts << match.captured();
        parts.sort();
        return parts;
    }

private Q_SLOTS:
    void translationsKeepWhatTheProgramReads()
    {
        int compared = 0;
        for (const Language& language : Language::all()) {
            QXmlStreamReader catalog(
                readFromTranslations(QStringLiteral("echelon_%1.ts").arg(language.code())));
            QString source;
            while (!catalog.atEnd()) {
                if (catalog.readNext() != QXmlStreamReader::StartElement)
                    continue;
                const bool isPlural = source.contains(u"%n");
                if (catalog.name() == u"source") {
                    source = catalog.readElementText();
                } else if (catalog.name() == QStringView(isPlural ? u"numerusform" : u"translation")) {
                    const QString translation = catalog.readElementText();
                    QVERIFY2(fixedParts(translation) == fixedParts(source),
                             qUtf8Printable(source + u'|' + translation));
                    ++compared;
                }
            }
            QVERIFY2(!catalog.hasError(), qUtf8Printable(catalog.errorString()));
        }
        QVERIFY(compared > 0);
    }

    void theCheckFindsEachKindOfFault_data()
    {
        QTest::addColumn<QByteArray>("messages");
        QTest::addColumn<QString>("complaint");
        const auto message = [](const QByteArray& source, const QByteArray& translation) -> QByteArray {
            return "<message><source>" + source + "</source><translation" + translation +
                   "</translation></message>";
        };
        const QByteArray sound = message("Wing", ">Staffel; [");
        QTest::newRow("sound") << sound << QString();
        QTest::newRow("missing") << QByteArray() << QStringLiteral("missing or unfinished: Fleet: Wing");
        QTest::newRow("unfinished") << message("Wing", " type='unfinished'>Staffel")
                                    << QStringLiteral("missing or unfinished: Fleet: Wing");
        QTest::newRow("empty") << message("Wing", ">") << QStringLiteral(": Fleet: Wing");
        QTest::newRow("obsolete") << QByteArray(sound + message("Ship", ">Schiff"))
                                  << QStringLiteral("obsolete: Fleet: Ship");
    }

    void theCheckFindsEachKindOfFault()
    {
#ifdef ECHELON_CROSS_BUILD
        QSKIP("It runs the build machine's CMake, which Wine cannot wait for.");
#endif
        QFETCH(QByteArray, messages);
        QFETCH(QString, complaint);
        const Scratch project;
        for (const char* source : {"app/a.cpp", "core/b.cpp", "widgets/c.cpp"})
            project.write(source, "auto text = QCoreApplication::translate(\"Fleet\", \"Wing\");\n");
        project.write("translations/echelon_de.ts",
                      "<TS version='2.1' language='de_DE'><context><name>Fleet</name>" + messages +
                          "</context></TS>");
        const QString script =
            project.write("translations/check.cmake", readFromTranslations(QStringLiteral("check.cmake")));

        QProcess check;
        check.start(QStringLiteral(ECHELON_CMAKE), {QStringLiteral("-P"), script});
        QVERIFY(check.waitForFinished(-1));
        const QString report = QString::fromUtf8(check.readAllStandardError());
        QVERIFY2((check.exitCode() == 0) == complaint.isEmpty() && report.contains(complaint),
                 qUtf8Printable(report));
    }
};

ECHELON_SUITE(CatalogsTest)

} // namespace echelon::test

#include "catalogs_test.moc"
