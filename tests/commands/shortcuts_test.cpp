#include "tests/commands/hands.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/commands/menu_command.h"
#include "widgets/preview/playback.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace echelon::test {

class ShortcutsTest : public QObject {
    Q_OBJECT

    static QString keysOf(const Editor& editor, const char* id)
    {
        return keysText(editor.action(id)->shortcuts());
    }

    static void inDialog(Editor& editor, const char* words, const std::function<void(QDialog&)>& act)
    {
        editor.onDialog([&](QDialog& dialog) {
            filterCommands(dialog, words);
            act(dialog);
            dialog.reject();
        });
        editor.trigger("view.shortcuts");
    }

    /// Presses a button of the question that `ask` brings up, and gives its text. The editor's own watch
    /// for dialogs cannot, as it is still busy with the dialog beneath.
    static QString answerTo(const std::function<void()>& ask, const char* button)
    {
        QString question;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question = box->text();
                clickLabelled(*box, button);
            }
        });
        watch.start(1);
        ask();
        return question;
    }

    /// Gives the question that was asked, if any.
    static QString rebind(Editor& editor, const char* words, QKeyCombination key,
                          const char* answer = "Cancel")
    {
        QString question;
        inDialog(editor, words, [&](QDialog& dialog) {
            pressIn(dialog, Qt::Key_Return);
            question = answerTo([&] { pressIn(dialog, key.key(), key.keyboardModifiers()); }, answer);
        });
        return question;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aNewKeyWorksAndShowsAtOnce()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({1, 1}, "a")};
        Editor editor(design);
        inDialog(editor, "mirror sides", [](QDialog& dialog) {
            clickLabelled(dialog, "Change Key");
            pressIn(dialog, Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(commandRows(dialog), QStringList{QStringLiteral("Mirror Sides|Wing|Ctrl+Shift+J")});
        });
        QVERIFY(editor.action("wing.mirror")->toolTip().contains(u"Mirror Sides (Ctrl+Shift+J)"));
        editor.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(editor.slots()[0].cell, (Cell{1, 1}));
        editor.press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.slots()[0].cell, (Cell{1, 5}));
    }

    void escapeCallsOffTheCaptureAlone()
    {
        Editor editor(fleetOf(1));
        inDialog(editor, "mirror sides", [](QDialog& dialog) {
            pressIn(dialog, Qt::Key_Return);
            pressIn(dialog, Qt::Key_Escape);
            QVERIFY(dialog.isVisible());
            pressIn(dialog, Qt::Key_J);
        });
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+M");
    }

    void changesOutlastTheWindow()
    {
        {
            Editor editor(fleetOf(1));
            rebind(editor, "quit", Qt::CTRL | Qt::Key_Comma);
            rebind(editor, "about qt", Qt::Key_Semicolon);
            rebind(editor, "view switches", Qt::Key_F9);
            inDialog(editor, "mirror sides", [](QDialog& dialog) { clickLabelled(dialog, "Clear"); });
        }
        const Editor editor(fleetOf(1));
        QVERIFY(eventually([&] { return keysOf(editor, "file.quit") == u"Ctrl+,"; }));
        QCOMPARE(keysOf(editor, "help.aboutQt"), u";");
        QCOMPARE(keysOf(editor, "view.panel.switches"), u"F9");
        QCOMPARE(keysOf(editor, "wing.mirror"), u"");
        QVERIFY(!editor.action("wing.mirror")->toolTip().contains(u"Ctrl"));
    }

    void aClashIsNamedAndOnlyOneKeepsTheKey()
    {
        Editor editor(fleetOf(1));
        QVERIFY(rebind(editor, "mirror sides", Qt::CTRL | Qt::Key_Y)
                    .contains(u"Ctrl+Y is the key of \"Redo\" (Edit)"));
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+M");
        QCOMPARE(keysOf(editor, "edit.redo"), u"Ctrl+Shift+Z, Ctrl+Y");
        rebind(editor, "mirror sides", Qt::CTRL | Qt::Key_Y, "Reassign");
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+Y");
        QCOMPARE(keysOf(editor, "edit.redo"), u"Ctrl+Shift+Z");
    }

    void clashesMindScopes()
    {
        Editor editor(fleetOf(1));
        QCOMPARE(rebind(editor, "escorts brawler", Qt::Key_H), QString());
        QCOMPARE(keysOf(editor, "escort.brawler"), u"H");
        QCOMPARE(keysOf(editor, "slots.hold"), u"H");

        QVERIFY(rebind(editor, "paste slots", Qt::Key_L).contains(u"\"Lock\""));

        const QString question = rebind(editor, "mirror sides", Qt::Key_H, "Reassign");
        QVERIFY(question.contains(u"\"Brawler\"") && question.contains(u"\"Hold\""));
        QCOMPARE(keysOf(editor, "escort.brawler") + keysOf(editor, "slots.hold"), u"");
    }

    void keysThatWidgetsNeedAreRefused()
    {
        Editor editor(fleetOf(1));
        inDialog(editor, "mirror sides", [](QDialog& dialog) {
            for (const auto& [key, purpose] : {std::pair{Qt::ALT | Qt::Key_F, u"The File menu"},
                                               {QKeyCombination(Qt::Key_Tab), u"Moving about"},
                                               {QKeyCombination(Qt::Key_W), u"Flying"}}) {
                pressIn(dialog, Qt::Key_Return);
                pressIn(dialog, key.key(), key.keyboardModifiers());
                QVERIFY(dialog.findChild<QLabel*>()->text().contains(purpose));
            }
        });
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+M");
    }

    void resettingOneAsksForItsKeyBack()
    {
        Editor editor(fleetOf(1));
        rebind(editor, "rotate left", Qt::CTRL | Qt::Key_M, "Reassign");
        inDialog(editor, "mirror sides", [](QDialog& dialog) {
            QVERIFY(answerTo([&] { clickLabelled(dialog, "Reset"); }, "Reassign").contains(u"Rotate Left"));
        });
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+M");
        QCOMPARE(keysOf(editor, "wing.rotateLeft"), u"");
    }

    void resettingAllForgetsEverything()
    {
        Editor editor(fleetOf(1));
        rebind(editor, "rotate left", Qt::CTRL | Qt::Key_M, "Reassign");
        inDialog(editor, "redo",
                 [](QDialog& dialog) { answerTo([&] { clickLabelled(dialog, "Reset All"); }, "Reset All"); });
        QCOMPARE(keysOf(editor, "wing.mirror"), u"Ctrl+M");
        QCOMPARE(keysOf(editor, "wing.rotateLeft"), u"Ctrl+Shift+R");
        QCOMPARE(QSettings().allKeys().filter(QStringLiteral("shortcuts")), QStringList());
    }

    void editedSettingsCannotMakeAClash()
    {
        for (const auto& [id, keys] : {std::pair{"wing.mirror", "Ctrl+E"},
                                       {"wing.flip", "Ctrl+E"},
                                       {"wing.rotateLeft", "no key"},
                                       {"wing.rotateRight", "Alt+F"},
                                       {"gone", "Ctrl+Q"}})
            QSettings().setValue(QStringLiteral("shortcuts/") + QLatin1String(id), QLatin1String(keys));
        const Editor editor(fleetOf(1));
        QVERIFY(eventually([&] { return keysOf(editor, "wing.flip") == u"Ctrl+E"; }));
        QCOMPARE(keysOf(editor, "wing.mirror") + keysOf(editor, "file.export"), u"");
        QCOMPARE(keysOf(editor, "wing.rotateLeft"), u"Ctrl+Shift+R");
        QCOMPARE(keysOf(editor, "wing.rotateRight"), u"Ctrl+R");
        QCOMPARE(keysOf(editor, "file.quit"), u"Ctrl+Q");
    }

    void hintsNameTheKeysAsTheyAre()
    {
        Editor editor(fleetOf(1));
        editor.action("slots.hold")->setShortcut(Qt::Key_J);
        editor.answer(QMessageBox::Ok);
        editor.trigger("help.start");
        QVERIFY2(editor.lastMessage().contains(u"press D, J or L"), qPrintable(editor.lastMessage()));

        editor.action("preview.toggle")->setShortcuts({});
        editor.playback().seek(1);
        const auto* hint = editor.find<QLabel>("What the chosen ship is doing");
        QVERIFY2(hint->text().startsWith(u"Keys 1–9 switch wing, (no key) turns"), qPrintable(hint->text()));
    }
};

ECHELON_SUITE(ShortcutsTest)

} // namespace echelon::test

#include "shortcuts_test.moc"
