#include "core/io/design_file.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <qt_windows.h>

namespace echelon::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    static constexpr UINT unitedStatesCodePage = 437;

    /// What echelon-cli leaves on the screen, without the spaces that pad its lines.
    static QString screenAfter(const QStringList& arguments)
    {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const HANDLE screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                                        &inherited, CONSOLE_TEXTMODE_BUFFER, nullptr);
        QProcess cli;
        cli.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* call) {
            call->flags &= ~DWORD{CREATE_NO_WINDOW};
            call->startupInfo->hStdOutput = call->startupInfo->hStdError = screen;
        });
        cli.start(QString::fromUtf8(ECHELON_CLI), arguments);
        cli.waitForFinished(-1);

        std::array<wchar_t, 800> letters{};
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen, letters.data(), static_cast<DWORD>(letters.size()), {}, &count);
        CloseHandle(screen);
        return QString::fromWCharArray(letters.data(), count).remove(u' ');
    }

private Q_SLOTS:
    void chineseNamesNeedNoOtherCodePage()
    {
        FreeConsole();
        QVERIFY(AllocConsole() && SetConsoleOutputCP(unitedStatesCodePage));
        const Scratch scratch;
        saveDesign(fleetOf(1), scratch.path("舰队.json"));

        const QString out = screenAfter({QStringLiteral("validate"), scratch.path("舰队.json")});
        QVERIFY2(out.contains(u"\\舰队.json:noerrors"), qUtf8Printable(out));
        const QString err = screenAfter({QStringLiteral("share"), scratch.path("编队.json")});
        QVERIFY2(err.contains(u"\\编队.json:cannotberead"), qUtf8Printable(err));
        QCOMPARE(GetConsoleOutputCP(), unitedStatesCodePage);
    }
};

ECHELON_SUITE(ConsoleTest)

} // namespace echelon::test

#include "console_test.moc"
