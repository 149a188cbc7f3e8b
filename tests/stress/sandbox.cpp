#include "tests/stress/sandbox.h"

#include "core/io/files.h"
#include "widgets/game/game_folders.h"

#include <QDirIterator>
#include <QSettings>

namespace echelon::test {

Sandbox::Sandbox()
{
    moveIn();
    m_game.addMod("extra");
    m_game.addSave("Cut", "<CampaignEngine>", "2025-01-01 00:00:00.0 UTC");
    const QString save = m_game.addSave("Ida", Files::read(dataPath("seeds/save/campaign.xml")));
    m_game.write("saves/common/echelon/status.json.data",
                 "{playerId: p_1, config: {}, fleet: [{id: a, hull: skiff, flagship: true, weapons: {}}]}");
    if (qEnvironmentVariableIsSet("ECHELON_STRESS_GAME"))
        copyInGame(qEnvironmentVariable("ECHELON_STRESS_GAME"));
    // With a folder named, the editor does not look for a real game.
    GameFolders{.game = gameFolder()}.remember();

    const auto copyOf = [this](const char* file) { return m_home.write(file, Files::read(dataPath(file))); };
    m_battleDesign = copyOf("seeds/design/battle.formation.json");
    m_filesToOpen = {copyOf("designs/patrol.formation.json"), m_battleDesign,
                     m_home.write("cut.formation.json", "{"), save + QStringLiteral("/campaign.xml")};
    for (QDirIterator designs(gameFolder(), {QStringLiteral("*.formation.json")}, QDir::Files,
                              QDirIterator::Subdirectories);
         designs.hasNext();)
        m_filesToOpen << designs.next();
    m_filesToWrite = {m_home.path("first"), m_home.path("zwölf & 舰队"), m_filesToOpen.first()};
    m_folders = {gameFolder(), m_home.root(), m_home.path("designs")};
}

void Sandbox::copyInGame(const QString& folder) const
{
    if (!QDir(folder).exists(QStringLiteral("data")))
        qFatal("ECHELON_STRESS_GAME must name a game in the Linux layout");
    copyFolder(folder, gameFolder());
}

void Sandbox::moveIn() const
{
    for (const char* variable :
         {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, QFile::encodeName(m_home.root()));
    QDir::setCurrent(m_home.root());
    // Qt's file dialog keeps its own history in this format.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home.root());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

} // namespace echelon::test
