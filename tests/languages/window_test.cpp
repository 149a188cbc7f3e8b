#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/text/language.h"
#include "core/text/translation.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/commands/keymap.h"
#include "widgets/findings/findings_panel.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QMenuBar>
#include <QMessageBox>

namespace echelon::test {

class WindowTest : public QObject {
    Q_OBJECT

    static void addEachLanguage()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : Language::all())
            QTest::newRow(qUtf8Printable(language.code())) << language.code();
    }

    static void speakTheRowsLanguage()
    {
        QFETCH(QString, language);
        QLocale::setDefault(QLocale(language));
        installTranslations();
    }

    static QStringList repeatedMnemonics(const QWidget& menu)
    {
        QStringList repeats;
        QHash<QKeySequence, QString> holders;
        for (const QAction* entry : menu.actions()) {
            if (const QKeySequence key = QKeySequence::mnemonic(entry->text()); holders.contains(key))
                repeats << holders[key] + QStringLiteral(" = ") + entry->text();
            else if (!key.isEmpty())
                holders[key] = entry->text();
            if (const QMenu* submenu = QMenu::menuInAction(entry))
                repeats << repeatedMnemonics(*submenu);
        }
        return repeats;
    }

private Q_SLOTS:
    void speaksTheLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("buttonTip");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("de") << QStringLiteral("de_AT") << QStringLiteral("&Datei")
                            << QStringLiteral("Seiten spiegeln (Strg+M)")
                            << QStringLiteral("kein Schiff seiner Klasse") << QStringLiteral("Abbrechen");
        QTest::newRow("zh") << QStringLiteral("zh_CN") << QStringLiteral("文件(&F)")
                            << QStringLiteral("左右镜像 (Ctrl+M)") << QStringLiteral("没有同级舰船")
                            << QStringLiteral("取消");
    }

    void speaksTheLanguage()
    {
        QFETCH(QString, finding);
        QFETCH(QString, buttonTip);
        speakTheRowsLanguage();
        Design design = fleetOf(1);
        design.wings[0].slots = {anyOf({1, 1}, HullSize::Capital)};
        Editor editor(design);
        QTEST(editor.window().menuBar()->actions().constFirst()->text(), "fileMenu");
        QVERIFY(editor.action("wing.mirror")->toolTip().contains(buttonTip));
        const QAbstractItemModel* findings =
            editor.find<FindingsPanel>()->findChild<QAbstractItemView*>()->model();
        QVERIFY(eventually([&] { return findings->index(0, 0).data().toString().contains(finding); }));

        editor.trigger("wing.mirror");
        QString cancel;
        editor.onDialog([&](QDialog& dialog) {
            cancel = dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Cancel)->text();
            dialog.reject();
        });
        editor.trigger("file.new");
        QTEST(cancel, "cancel");
    }

    void noKeyHasTwoMeanings_data() { addEachLanguage(); }

    void noKeyHasTwoMeanings()
    {
        speakTheRowsLanguage();
        const Editor editor(fleetOf(1));
        const Keymap& keymap = *editor.find<Keymap>();
        QVERIFY(eventually([&] { return !keymap.commands().isEmpty(); }));
        for (const MenuCommand& command : keymap.commands()) {
            for (const QKeySequence& key : command.action->shortcuts()) {
                // The menu bar's mnemonics are among the reserved keys.
                QVERIFY2(keymap.rivals(command, key).isEmpty() && !keymap.reservedFor(command, key),
                         qUtf8Printable(command.action->objectName()));
            }
        }
    }

    void noMenuRepeatsAMnemonic_data() { addEachLanguage(); }

    void noMenuRepeatsAMnemonic()
    {
        speakTheRowsLanguage();
        Editor editor(fleetOf(1));
        const QStringList repeats = repeatedMnemonics(*editor.window().menuBar());
        QVERIFY2(repeats.isEmpty(), qUtf8Printable(repeats.join(u'\n')));
    }

    void savesTheSameBytes_data() { addEachLanguage(); }

    void savesTheSameBytes()
    {
        const Scratch scratch;
        Design design = exampleDesign();
        design.fleet.front().figures.maxSpeed = 1062.5;
        QLocale::setDefault(QLocale::c());
        installTranslations();
        saveDesign(design, scratch.path("plain.json"));

        speakTheRowsLanguage();
        Editor editor(design);
        editor.chooseFile(scratch.path("local.json"));
        editor.trigger("file.saveAs");
        QCOMPARE(Files::read(editor.workspace().document.path()), Files::read(scratch.path("plain.json")));
    }
};

ECHELON_SUITE(WindowTest)

} // namespace echelon::test

#include "window_test.moc"
