#include "core/text/translation.h"
#include "tests/battle/real_fleets.h"
#include "tests/bench/rows.h"
#include "tests/support/scratch.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char* argv[])
{
    using namespace echelon::test;

    // Neither this program nor those that it starts touch the user's settings.
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    // The offscreen platform warns of each thing that it cannot do.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const QApplication application(argc, argv);
    echelon::installTranslations();

    // Every editor then finds the game, as a player's does. It is a copy, since commands write to it.
    if (hasRealGame())
        copyFolder(sharedDataPath("game"), home.filePath(QStringLiteral("starsector")));

    benchmark::Initialize(&argc, argv);
    addSimulationRows();
    addBattleRows();
    addEditorRows();
    addCommandRows();
    addFrameRows();
    addAnalysisRows();
    addProgramRows();
    addGameRows();
    printTable();
    benchmark::Shutdown();
}
