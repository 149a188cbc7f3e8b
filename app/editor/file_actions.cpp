#include "app/editor/file_actions.h"

#include "core/bridge/bridge.h"
#include "core/bridge/send_history.h"
#include "core/text/breach_text.h"
#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/player_input.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace echelon {
namespace {

constexpr QStringView recentFilesKey = u"recentFiles";
constexpr QStringView exportFolderKey = u"exportFolder";

/// The latest first.
QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

} // namespace

FileActions::FileActions(Workspace& workspace, QWidget& window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_window(window)
{
    MenuSection opening = workspace.actions.section(Menu::File);
    opening.add({"file.new", tr("&New"), {QKeySequence::New}}, [this] {
        if (mayDiscard())
            m_workspace.document.startAfresh({});
    });
    opening.add({"file.open", tr("&Open…"), {QKeySequence::Open}}, [this] { chooseAndOpen(); });
    QMenu& recent = opening.submenu(tr("Open &Recent")).menu();
    recent.setObjectName(QStringLiteral("file.recent"));
    connect(&recent, &QMenu::aboutToShow, this, [this, &recent] { listRecent(recent); });
    m_exampleMenu = opening.submenu(tr("Open E&xample"));

    MenuSection saving = workspace.actions.section(Menu::File);
    saving.add({"file.save", tr("&Save"), {QKeySequence::Save}}, [this] { save(); });
    saving.add({"file.saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { saveAs(); });
    saving.add({"file.export", tr("&Export Config…"), {Qt::CTRL | Qt::Key_E}}, [this] { exportConfig(); });
}

bool FileActions::mayDiscard()
{
    commitTyping();
    if (!m_workspace.document.isModified())
        return true;
    const auto answer = QMessageBox::warning(&m_window, {}, tr("Save your changes to this design?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                             QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileActions::startFolder() const
{
    const QString latest = recentFiles().value(0);
    return latest.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                            : QFileInfo(latest).path();
}

void FileActions::chooseAndOpen()
{
    if (!mayDiscard())
        return;
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a Design"), startFolder(),
                                                      tr("Designs (*.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::open(const QString& path)
{
    try {
        m_workspace.document.open(path);
    } catch (const FileError& error) {
        showError(&m_window, tr("The design could not be opened."), error.message().text());
        return false;
    }
    remember(m_workspace.document.path());
    return true;
}

bool FileActions::reopenLatest()
{
    const QString path = recentFiles().value(0);
    if (path.isEmpty())
        return false;
    try {
        m_workspace.document.open(path);
    } catch (const FileError& error) {
        m_workspace.document.announce(
            tr("Your last design was not reopened. %1").arg(error.message().text()));
        return false;
    }
    return true;
}

bool FileActions::save()
{
    commitTyping();
    const Document& document = m_workspace.document;
    if (document.path().isEmpty())
        return saveAs();
    if (document.hasChangedOnDisk() &&
        QMessageBox::warning(
            &m_window, {},
            tr("Another program has changed this file since you opened it. Overwrite its changes?"),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return false;
    return saveTo(document.path());
}

bool FileActions::saveAs()
{
    const QString suffix = QStringLiteral("formation.json");
    QFileDialog dialog(&m_window, tr("Save the Design"), startFolder(), tr("Designs (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(m_workspace.document.path().isEmpty() ? tr("fleet") + u'.' + suffix
                                                            : m_workspace.document.path());
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().constFirst());
}

bool FileActions::saveTo(const QString& path)
{
    try {
        m_workspace.document.save(path);
    } catch (const FileError& error) {
        showError(&m_window, tr("The design was not saved."), error.message().text());
        return false;
    }
    remember(m_workspace.document.path());
    m_workspace.document.announce(tr("Saved %1").arg(QDir::toNativeSeparators(m_workspace.document.path())));
    return true;
}

void FileActions::exportConfig()
{
    if (const auto& breaches = m_workspace.document.breaches(); hasErrors(breaches)) {
        showError(&m_window, tr("A design with errors cannot be exported. Findings lists them all."),
                  FileMessage{{},
                              BreachText::place(breaches.front()),
                              BreachText::cause(m_workspace.design(), breaches.front())}
                      .text());
        return;
    }
    QSettings settings;
    const QString folder =
        QFileDialog::getExistingDirectory(&m_window, tr("Export the Config to a Folder"),
                                          settings.value(exportFolderKey, startFolder()).toString());
    if (folder.isEmpty())
        return;
    try {
        const QStringList written = Bridge::exportTo(m_workspace.design(), folder,
                                                     {.sender = senderOfFile(m_workspace.document.path())})
                                        .files;
        settings.setValue(exportFolderKey, folder);
        showNotice(&m_window, tr("The config was exported, laid out as in a game folder."),
                   QDir::toNativeSeparators(written.join(u'\n')));
    } catch (const FileError& error) {
        showError(&m_window, tr("The config was not exported."), error.message().text());
    }
}

void FileActions::remember(const QString& path)
{
    constexpr qsizetype mostRecent = 10;

    QStringList paths = recentFiles();
    // As files, since on Windows two spellings may name one.
    paths.removeIf([&](const QString& other) { return QFileInfo(other) == QFileInfo(path); });
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecent));
}

void FileActions::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(asMenuText(QDir::toNativeSeparators(path)), this, [this, path] {
            if (mayDiscard())
                open(path);
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace echelon
