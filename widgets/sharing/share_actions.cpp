#include "widgets/sharing/share_actions.h"

#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"
#include "widgets/sharing/clip_export.h"
#include "widgets/sharing/forum_picture.h"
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
    section.add({.id = "share.forum",
                 .text = tr("Picture for a &Forum…"),
                 .tip = tr("All wings and escorts, the ships and the code, on one page.")},
                [this] { exportPicture(tr("formations"), forumPicture); });
    section.add({.id = "share.wing", .text = tr("Picture of the &Wing…")}, [this] { exportWing(); });
    section.add({.id = "share.escorts", .text = tr("Picture of the &Escort Group…")},
                [this] { exportEscorts(); });
    m_clip = section.add({.id = "share.clip", .text = tr("&Clip of the Run…")}, [this] { exportClip(); });
}

void ShareActions::exportWing()
{
    const WingIndex wing = m_workspace.selection.wing();
    exportPicture(tr("wing-%1").arg(wing + 1),
                  [wing](const Design& design, const ShipArt& art) { return Picture(design, wing, art); });
}

void ShareActions::exportEscorts()
{
    const Design& shown = m_workspace.design();
    const EscortGroup* group = shown.escortGroups.size() == 1
                                   ? &shown.escortGroups.front()
                                   : shown.groupOf(m_workspace.selection.chosen().shipId);
    if (!group)
        return showNotice(&m_window, tr("No escort group is chosen."),
                          tr("Choose an escort, or the ship that it escorts, first."));
    exportPicture(tr("escorts"), [chosen = *group](const Design& design, const ShipArt& art) {
        return Picture(design, chosen, art);
    });
}

void ShareActions::exportPicture(const QString& name,
                                 const std::function<Picture(const Design&, const ShipArt&)>& draw)
{
    QStringList filters{tr("PNG pictures (*.png)")};
    if (hasSvgPictures)
        filters << tr("SVG drawings (*.svg)");
    const QString path = askForPath(name, filters, {QStringLiteral("png"), QStringLiteral("svg")});
    if (path.isEmpty())
        return;
    m_pictureJob.enqueue(
        [path, draw, design = m_workspace.document.snapshot(),
         sprites = m_workspace.art.spriteSource()](const Task&) {
            const ShipArt art(sprites);
            savePicture(draw(*design, art), path);
        },
        [this, path] { m_workspace.document.announce(tr("Saved %1").arg(QDir::toNativeSeparators(path))); },
        [this](const QString& cause) { showError(&m_window, tr("The picture was not saved."), cause); });
}

void ShareActions::exportClip()
{
    const QString path = askForPath(tr("run"), {tr("Animated WebP (*.webp)")}, {QStringLiteral("webp")});
    if (path.isEmpty())
        return;
    // Not modal: the job has its own copy of the run, so the player can go on editing.
    auto* progress = new QProgressDialog(tr("Making the clip…"), tr("Cancel"), 0, 100, &m_window);
    progress->show();
    m_clip->setEnabled(false);
    m_clipJob.start(
        [path, run = m_playback.run(), sprites = m_workspace.art.spriteSource()](const Task& task) {
            return saveClip(run, path, sprites, task);
        },
        [this, path](qint64 bytes) {
            m_workspace.document.announce(
                tr("Saved %1 (%2)")
                    .arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(bytes, 1)));
        },
        [this](const QString& cause) { showError(&m_window, tr("The clip was not saved."), cause); });

    connect(progress, &QProgressDialog::canceled, &m_clipJob, &Job::cancel);
    connect(progress, &QProgressDialog::rejected, &m_clipJob, &Job::cancel);
    connect(&m_clipJob, &Job::progressed, progress, &QProgressDialog::setValue);
    connect(&m_clipJob, &Job::stateChanged, progress, [this, progress] {
        m_clipJob.disconnect(progress);
        progress->hide();
        progress->deleteLater();
        m_clip->setEnabled(true);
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
