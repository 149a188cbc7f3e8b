#include "widgets/sharing/share_actions.h"

#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"
#include "widgets/sharing/clip_export.h"
#include "widgets/sharing/picture.h"
#include "widgets/sharing/picture_file.h"
#include "widgets/sharing/picture_format.h"
#include "widgets/style/plain_text.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QSettings>

namespace echelon {

ShareActions::ShareActions(Workspace& workspace, const Playback& playback, QWidget& window, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_window(window)
{
    MenuSection section = workspace.actions.section(Menu::File).submenu(tr("S&hare"));
    section.add({.id = "share.wing", .text = tr("Picture of the &Wing…")}, [this] { exportWing(); });
    section.add({.id = "share.escorts", .text = tr("Picture of the &Escort Group…")},
                [this] { exportEscorts(); });
    m_clip = section.add({.id = "share.clip", .text = tr("&Clip of the Run…")}, [this] { exportClip(); });
}

void ShareActions::exportWing()
{
    const auto design = m_workspace.document.snapshot();
    const WingIndex wing = m_workspace.selection.wing();
    exportPicture({*design, wing, m_workspace.art}, tr("wing-%1").arg(wing + 1));
}

void ShareActions::exportEscorts()
{
    const auto design = m_workspace.document.snapshot();
    const EscortGroup* group = design->escortGroups.size() == 1
                                   ? &design->escortGroups.front()
                                   : design->groupOf(m_workspace.selection.chosen().shipId);
    if (group)
        exportPicture({*design, *group, m_workspace.art}, tr("escorts"));
    else
        showNotice(&m_window, tr("No escort group is chosen."),
                   tr("Choose a principal or one of its escorts first."));
}

void ShareActions::exportPicture(const Picture& picture, const QString& name)
{
    QStringList filters{tr("PNG pictures (*.png)")};
    if (hasSvgPictures)
        filters << tr("SVG drawings (*.svg)");
    const QString path = askForPath(name, filters, {QStringLiteral("png"), QStringLiteral("svg")});
    if (path.isEmpty())
        return;
    try {
        savePicture(picture, path);
        m_workspace.document.announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    } catch (const FileError& error) {
        showError(&m_window, tr("The picture was not saved."), error.message().text());
    }
}

void ShareActions::exportClip()
{
    const QString path = askForPath(tr("run"), {tr("Animated WebP (*.webp)")}, {QStringLiteral("webp")});
    if (path.isEmpty())
        return;
    auto* clip = new ClipExport(m_playback.run(), path, m_workspace.art, this);
    // Not modal: the export has its own copy of the run, so the player can go on editing.
    auto* progress = new QProgressDialog(tr("Making the clip…"), tr("Cancel"), 0, 100, &m_window);
    progress->show();
    m_clip->setEnabled(false);

    const auto end = [this, clip, progress] {
        clip->disconnect();
        clip->deleteLater();
        progress->hide();
        progress->deleteLater();
        m_clip->setEnabled(true);
    };
    connect(progress, &QProgressDialog::canceled, clip, end);
    connect(progress, &QProgressDialog::rejected, clip, end);
    connect(clip, &ClipExport::progressed, progress, &QProgressDialog::setValue);
    connect(clip, &ClipExport::saved, this, [this, end, path](qint64 bytes) {
        m_workspace.document.announce(
            tr("Saved %1 (%2)").arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(bytes, 1)));
        end();
    });
    connect(clip, &ClipExport::failed, this, [this, end](const QString& cause) {
        end();
        showError(&m_window, tr("The clip was not saved."), cause);
    });
}

QString ShareActions::askForPath(const QString& name, const QStringList& filters, const QStringList& suffixes)
{
    const QString folderKey = QStringLiteral("sharing/folder");
    QSettings settings;
    QFileDialog dialog(&m_window, tr("Share"), settings.value(folderKey, QDir::homePath()).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(name);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    settings.setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace echelon
