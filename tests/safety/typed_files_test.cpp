#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"
#include "widgets/document/notice_bar.h"

#include <QDir>
#include <QStringEncoder>

namespace echelon::test {

class TypedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAFileWithCommentsIsKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("hash") << QByteArray("# mine\r\n{}") << true;
        QTest::newRow("slashes") << QByteArray("{} // mine") << true;
        QTest::newRow("block") << QByteArray("{ /* mine */ }") << true;
        QTest::newRow("broken") << QByteArray("{ : # mine") << true;
        QTest::newRow("Latin-1") << QByteArray("{} # caf\xe9") << true;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                             QStringEncoder::Flag::WriteBom)(
                                       QStringLiteral("{} // mine")))
                                << true;
        QTest::newRow("marks in a name") << QByteArray("{name: '#1 // /* x'}") << false;
        QTest::newRow("plain") << QByteArray("{}") << false;
    }

    void onlyAFileWithCommentsIsKept()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const bool, isKept);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QStringLiteral("%2 fleet.formation.json"));
        Files::write(path, bytes);
        const QString copy = saveDesign({}, path);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), isKept ? 2 : 1);
        QCOMPARE(copy, isKept ? folder.filePath(QStringLiteral("%2 fleet.formation.typed.json")) : QString());
        QVERIFY(!isKept || Files::read(copy) == bytes);
    }

    void theEditorSaysSoAndNeverReplacesAnEarlierCopy()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(QStringLiteral("a.json"));
        saveDesign({}, path);
        const QByteArray saved = Files::read(path);
        Editor editor{Design()};
        const auto* bar = editor.window().findChild<NoticeBar*>(QStringLiteral("notice.disk"));
        const auto saveOver = [&](const QByteArray& typed) {
            Files::write(path, typed + saved);
            editor.workspace().document.open(path);
            editor.trigger("file.save");
        };
        saveOver("# first\n");
        QVERIFY(bar->isVisible() && bar->text().contains(u"a.typed.json"));
        saveOver("# second\n");
        saveOver("# second\n");
        QVERIFY(bar->text().contains(u"a.typed-2.json"));
        QCOMPARE(Files::read(folder.filePath(QStringLiteral("a.typed.json"))), "# first\n" + saved);
        QCOMPARE(Files::read(path), saved);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
    }
};

ECHELON_SUITE(TypedFilesTest)

} // namespace echelon::test

#include "typed_files_test.moc"
