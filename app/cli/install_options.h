#pragma once

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/catalog/install.h"

namespace echelon::cli {

/// --game, and the options that move one of its folders.
class InstallOptions {
public:
    /// A command's own options, followed by these.
    std::vector<Option> after(std::vector<Option> options)
    {
        options.insert(
            options.end(),
            {textOption("--game", "DIR", Console::tr("The folder that Starsector is installed in"), m_root),
             textOption("--core", "DIR", Console::tr("The game's core folder, if it lies elsewhere"),
                        m_moved.core),
             textOption("--mods", "DIR", Console::tr("The game's mods folder, if it lies elsewhere"),
                        m_moved.mods),
             textOption("--saves", "DIR", Console::tr("The game's saves folder, if it lies elsewhere"),
                        m_moved.saves)});
        return options;
    }

    bool isGiven() const { return !m_root.isEmpty() || m_moved != GameInstall(); }

    GameInstall install() const
    {
        return (m_root.isEmpty() ? GameInstall() : GameInstall::at(m_root)).withFolders(m_moved);
    }

private:
    QString m_root;
    GameInstall m_moved;
};

} // namespace echelon::cli
