#include "core/catalog/install.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSettings>

namespace echelon::test {

class FindingGameTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    /// In the Windows layout. Gives its mods folder.
    QString makeGame(const QByteArray& folder) const
    {
        m_scratch->write((folder + "/starsector-core/data/hulls/ship_data.csv").constData(), {});
        return m_scratch->path((folder + "/mods").constData());
    }

    QString modsFoundFrom(const char* programFolder) const
    {
        return GameInstall::find(m_scratch->path(programFolder)).value_or(GameInstall()).mods;
    }

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void theGameThatHoldsEchelonComesFirst()
    {
        const QString mods = makeGame("Spiele/远行星号");
        makeGame("Spiele/Starsector");
        QCOMPARE(modsFoundFrom("Spiele/远行星号/Echelon"), mods);
        QCOMPARE(modsFoundFrom("Spiele/远行星号/mods/Echelon-1/Echelon-1"), mods);
    }

    void aGameBesideEchelonIsFound()
    {
        makeGame("a/b/Starsector 0.97");
        const QString mods = makeGame("a/b/Starsector 0.98");
        QCOMPARE(modsFoundFrom("a/b/Echelon"), mods);
    }

    void anyFolderCalledDataIsNoGame()
    {
        m_scratch->write("a/b/data/notes.txt", {});
        QVERIFY(modsFoundFrom("a/b/Echelon") != m_scratch->path("a/b/mods"));
    }

    void theRegistryComesBeforeProgramFilesAndAGameBeside()
    {
#ifndef Q_OS_WIN
        QSKIP("Only Windows has a registry.");
#endif
        makeGame("a/b/Starsector");
        qputenv("ProgramFiles(x86)",
                QDir::toNativeSeparators(m_scratch->path("Program Files (x86)")).toUtf8());
        const QString usual = makeGame("Program Files (x86)/Fractal Softworks/Starsector");
        QCOMPARE(modsFoundFrom("a/b/Echelon"), usual);

        // The tests' main() has put a scratch key in place of the user's.
        QSettings registry(QStringLiteral(R"(HKEY_CURRENT_USER\Software\Fractal Softworks\Starsector)"),
                           QSettings::NativeFormat);
        const QString registered = makeGame("Zoë’s games/远行星号");
        registry.setValue("Default", QDir::toNativeSeparators(m_scratch->path("Zoë’s games/远行星号")));
        QCOMPARE(modsFoundFrom("a/b/Echelon"), registered);
        registry.setValue("Default", m_scratch->path("uninstalled"));
        QCOMPARE(modsFoundFrom("a/b/Echelon"), usual);
    }
};

ECHELON_SUITE(FindingGameTest)

} // namespace echelon::test

#include "finding_game_test.moc"
