#pragma once

#include "tests/game/fixtures.h"

namespace echelon::test {

/// All of the disk that the random user gets: a home with a game, saves and designs, some of them damaged.
/// It becomes the process's home and working folder for good.
class Sandbox {
public:
    Sandbox();

    QString gameFolder() const { return m_game.root(); }
    const QString& battleDesign() const { return m_battleDesign; }
    const QStringList& filesToOpen() const { return m_filesToOpen; }
    const QStringList& filesToWrite() const { return m_filesToWrite; }
    const QStringList& folders() const { return m_folders; }

private:
    void copyInGame(const QString& folder) const;
    void moveIn() const;

    Scratch m_home;
    TestGame m_game;
    QString m_battleDesign;
    QStringList m_filesToOpen;
    QStringList m_filesToWrite;
    QStringList m_folders;
};

} // namespace echelon::test
