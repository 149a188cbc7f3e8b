#include "widgets/game/install_actions.h"

#include "widgets/document/workspace.h"
#include "widgets/game/folders_dialog.h"
#include "widgets/game/game_link.h"
#include "widgets/game/hull_browser.h"
#include "widgets/game/report.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

namespace echelon {

InstallActions::InstallActions(Workspace& workspace, GameLink& link, QWidget& window)
    : QObject(&link)
    , m_workspace(workspace)
    , m_link(link)
    , m_window(window)
{
    MenuSection section = workspace.actions.section(Menu::Game);
    m_browse = section.add({"game.hulls", tr("Browse the Game's &Hulls…"), {Qt::CTRL | Qt::Key_B}},
                           [this] { browse(); });
    section.add({"game.folders", tr("&Game Folders…")}, [this] { FoldersDialog::ask(m_link, &m_window); });
    section.add({"game.reload", tr("&Reload Hulls and Mods")}, [this] { m_link.reload(); });
    m_warnings =
        section.add({.id = "game.warnings",
                     .text = tr("Show What Was S&kipped…"),
                     .icon = badgeIcon(QStringLiteral("!"), theme::command)},
                    [this] { showReport(&m_window, summary(), linesOf(m_link.catalog()->warnings)); });
    m_cancel = section.add({.id = "game.cancel", .text = tr("&Cancel Reading"), .icon = icon("remove")},
                           [this] { m_link.stopWork(); });
    m_warnings->setEnabled(false);
    m_cancel->setEnabled(false);

    connect(&workspace.art, &ShipArt::spritesChanged, this, [&window] {
        // Any panel may draw ships, and a floating one is a window of its own.
        for (QWidget* widget : window.findChildren<QWidget*>())
            widget->update();
    });
    connect(&link, &GameLink::catalogChanged, this, &InstallActions::showCatalog);
    connect(&link.job(), &Job::stateChanged, this,
            [this] { m_cancel->setEnabled(m_link.job().isRunning()); });
}

void InstallActions::browse()
{
    if (!m_link.install())
        FoldersDialog::ask(m_link, &m_window);
    if (!m_link.install())
        return;
    m_link.requireCatalog();
    HullBrowser browser(m_link, m_workspace.art, &m_window);
    connect(&browser, &HullBrowser::shipWanted, this, &InstallActions::shipWanted);
    browser.exec();
}

void InstallActions::showCatalog()
{
    const Catalog& catalog = *m_link.catalog();
    m_workspace.art.useSprites(spritesOf(m_link.catalog()));

    const qsizetype skipped = m_link.skippedMods().size();
    m_warnings->setEnabled(!catalog.warnings.empty());
    m_warnings->setIconText(skipped > 0 ? tr("Mods skipped: %1").arg(skipped)
                                        : tr("Mod warnings: %1").arg(catalog.warnings.size()));
    m_warnings->setToolTip(asToolTip(summary()));
    if (skipped > 0)
        m_workspace.document.announce(summary());
}

QString InstallActions::summary() const
{
    const Catalog& catalog = *m_link.catalog();
    QString text = tr("Hulls read: %1. Mods loaded: %2.").arg(catalog.hulls.size()).arg(catalog.mods.size());
    if (!m_link.skippedMods().isEmpty())
        text += u' ' + tr("Skipped: %1.").arg(m_link.skippedMods().join(QStringLiteral(", ")));
    return text;
}

} // namespace echelon
