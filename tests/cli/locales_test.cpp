#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace echelon::test {

class LocalesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_design = m_scratch.path("design.json");

    CliResult runIn(const char* locale, const char* call) const
    {
        qputenv("LC_ALL", QByteArray(locale).append(".UTF-8"));
        return runCli(call, {m_design, m_scratch.path("out.png")});
    }

private Q_SLOTS:
    void initTestCase()
    {
        qunsetenv("LANGUAGE");
        Design design = fleetOf(1);
        design.wings[0].slots = {named({2, 3}, "a"), anyOf({0, 0}, HullSize::Capital)};
        design.wings[1].slots = {named({2, 4}, "a"), named({0, 1}, "sold")};
        saveDesign(design, m_design);
    }

    void messagesFollowTheLocale()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows takes the language from its settings, not from LC_ALL.");
#endif
        QVERIFY(runIn("de_AT", "validate {}").out.contains(u"kein Schiff seiner Klasse"));
        QVERIFY(runIn("zh_CN", "validate {}").out.contains(u"没有同级舰船"));
        QVERIFY(runIn("fr_FR", "validate {}").out.contains(u"No ship of its class"));
        QVERIFY(runIn("de_DE", "simulate {} --switch 1:7").err.contains(u"Fehler: "));
    }

    void soDoTheParsersOwnWords()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows takes the language from its settings, not from LC_ALL.");
#endif
        const QString help = runIn("de_DE", "tune --help").out;
        QVERIFY2(help.contains(u"Aufruf:") && help.contains(u"Optionen:") && !help.contains(u"Print"),
                 qUtf8Printable(help));
        QVERIFY(runIn("de_DE", "tune {}").err.contains(u"--output fehlt"));
        QVERIFY(runIn("de_DE", "tune {} -o").err.contains(u"--output hat zu wenige"));
        QVERIFY(runIn("de_DE", "validate {} --nonsense").err.contains(u"nicht erwartet: --nonsense"));
    }

    void whatScriptsReadIsTheSameEverywhere()
    {
        for (const char* call :
             {"validate {} --json", "measure {} --json", "measure {} --csv", "measure {} --switch 1:2 --csv",
              "simulate {} --switch 1:2 --seconds 20.5 --json"}) {
            const CliResult plain = runIn("C", call);
            QVERIFY2(plain.exitCode == 0 && !plain.out.isEmpty(), call);
            for (const char* locale : {"de_DE", "zh_CN"}) {
                const CliResult local = runIn(locale, call);
                QCOMPARE(local.exitCode, plain.exitCode);
                QCOMPARE(local.out, plain.out);
            }
        }
    }

    void soAreTheFilesWritten()
    {
        for (const char* call : {"simulate {} --switch 1:2 --seconds 2 --track {}",
                                 "tune {} --effort 0.01 -o {}", "render {} --wing 1 -o {}"}) {
            QCOMPARE(runIn("C", call).exitCode, 0);
            const QByteArray plain = Files::read(m_scratch.path("out.png"));
            QCOMPARE(runIn("de_DE", call).exitCode, 0);
            QCOMPARE(Files::read(m_scratch.path("out.png")), plain);
        }
    }
};

ECHELON_SUITE(LocalesTest)

} // namespace echelon::test

#include "locales_test.moc"
