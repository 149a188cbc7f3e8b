#include "core/text/language.h"
#include "core/text/mnemonics.h"
#include "core/text/names.h"
#include "core/text/translation.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QMessageBox>
#include <QSettings>

namespace echelon::test {

class ChoiceTest : public QObject {
    Q_OBJECT

    static QString frigateAtNextStart()
    {
        installTranslations();
        return Names::of(HullSize::Frigate);
    }

private Q_SLOTS:
    void cleanup()
    {
        QSettings().clear();
        QLocale::setDefault(QLocale::English);
        installTranslations();
    }

    void theFirstLanguageWithACatalogWins()
    {
        for (const auto& [wanted, code] : {std::pair{"de-DE", "de"},
                                           {"de-AT", "de"},
                                           {"de_CH en", "de"},
                                           {"en-US de", "en"},
                                           {"en-DE de-DE", "en"},
                                           {"tlh fr-FR de", "de"},
                                           {"fr-FR", "en"},
                                           {"zh-Hans-CN", "zh_CN"},
                                           {"zh-SG", "zh_CN"},
                                           {"zh-TW", "zh_CN"},
                                           {"C", "en"},
                                           {"", "en"}}) {
            const QStringList tags = QString::fromLatin1(wanted).split(u' ', Qt::SkipEmptyParts);
            QVERIFY2(Language::bestFor(tags).code() == QLatin1String(code), wanted);
        }
    }

    void theMenuOverridesTheLocaleFromTheNextStart()
    {
        Editor editor(fleetOf(1));
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Austria));
        QVERIFY(editor.action("view.language.system")->isChecked());
        QCOMPARE(editor.action("view.language.en")->text(), u"English");
        QCOMPARE(editor.action("view.language.de")->text(), u"Deutsch");
        QCOMPARE(editor.action("view.language.zh_CN")->text(), u"简体中文");

        editor.answer(QMessageBox::Ok);
        editor.trigger("view.language.zh_CN");
        QVERIFY(editor.lastMessage().contains(u"下次启动"));
        QCOMPARE(Names::of(HullSize::Frigate), u"Frigate");
        QCOMPARE(frigateAtNextStart(), u"护卫舰");

        editor.answer(QMessageBox::Ok);
        editor.trigger("view.language.en");
        QVERIFY(editor.lastMessage().contains(u"next time it starts"));
        QCOMPARE(frigateAtNextStart(), u"Frigate");

        editor.answer(QMessageBox::Ok);
        editor.trigger("view.language.system");
        QVERIFY(editor.lastMessage().contains(u"nächsten Start"));
        QCOMPARE(frigateAtNextStart(), u"Fregatte");
    }

    void theMenuShowsTheRememberedChoice()
    {
        Language::choose(Language::bestFor({QStringLiteral("de")}));
        QVERIFY(Editor(fleetOf(1)).action("view.language.de")->isChecked());
    }

    void aChoiceWithNoCatalogLeavesItToTheLocale()
    {
        QSettings().setValue(QStringLiteral("language"), QStringLiteral("tlh"));
        QLocale::setDefault(QLocale::German);
        QCOMPARE(frigateAtNextStart(), u"Fregatte");
    }

    void mnemonicsComeOffInEitherStyle()
    {
        QCOMPARE(withoutMnemonic(QStringLiteral("F&leet")), u"Fleet");
        QCOMPARE(withoutMnemonic(QStringLiteral("打开(&O)…")), u"打开…");
        QCOMPARE(withoutMnemonic(QStringLiteral("&Undo R&&D (&&)")), u"Undo R&D (&)");
    }
};

ECHELON_SUITE(ChoiceTest)

} // namespace echelon::test

#include "choice_test.moc"
