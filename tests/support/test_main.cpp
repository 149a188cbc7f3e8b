#include "core/text/translation.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

#ifdef Q_OS_WIN
#include <QStandardPaths>

#include <qt_windows.h>
#endif

namespace echelon::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> byFileName;
    return byFileName;
}

#ifdef Q_OS_WIN
/// Windows has its own ways to the user's home, data and game.
void hideWindowsUser(const QString& home)
{
    qputenv("USERPROFILE", home.toLocal8Bit());
    qputenv("ProgramFiles(x86)", home.toLocal8Bit());
    QStandardPaths::setTestModeEnabled(true);
    static const std::wstring name = L"Software\\EchelonTests\\" + QFileInfo(home).fileName().toStdWString();
    HKEY scratch = nullptr;
    RegCreateKeyExW(HKEY_CURRENT_USER, name.c_str(), 0, nullptr, 0, KEY_ALL_ACCESS, nullptr, &scratch,
                    nullptr);
    if (RegOverridePredefKey(HKEY_CURRENT_USER, scratch) != ERROR_SUCCESS || !scratch)
        qFatal("The tests cannot be kept from your registry.");
    qAddPostRoutine([] {
        RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
        RegDeleteTreeW(HKEY_CURRENT_USER, name.c_str());
    });
}
#endif

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept
{
    return suites().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory).second;
}

} // namespace echelon::test

/// Usage: FOLDER_tests SUITE [Qt Test's options]
int main(int argc, char* argv[])
{
    // Tests touch neither the user's screen, nor their settings, nor their data. Nor do programs they start.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("HOME", home.path().toUtf8()); // The game is looked for there.
    // The programs that tests start follow the locale.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("XDG_CONFIG_HOME", home.filePath(QStringLiteral("config")).toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath(QStringLiteral("data")).toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    echelon::test::hideWindowsUser(home.path());
#endif
    QLocale::setDefault(QLocale::English);
    echelon::installTranslations();
    QApplication::setOrganizationName(QStringLiteral("EchelonTests"));

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = echelon::test::suites().find(arguments.value(0) + QStringLiteral("_test"));
    if (suite == echelon::test::suites().end()) {
        qCritical("Name a suite first, such as \"rules\" for rules_test.cpp.");
        return EXIT_FAILURE;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
