#include "app/editor/recovery_actions.h"

#include "app/editor/file_actions.h"
#include "widgets/document/notice_bar.h"
#include "widgets/document/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

#include <optional>

namespace echelon {

RecoveryActions::RecoveryActions(Workspace& workspace, FileActions& files, const QString& folder,
                                 NoticeBar& bar, QObject* parent)
    : QObject(parent)
    , m_document(workspace.document)
    , m_files(files)
    , m_window(*bar.window())
    , m_keeper(workspace.document, folder)
{
    workspace.actions.section(Menu::File).add({"file.recover", tr("Recover &Unsaved Work…")}, [this] {
        if (!offerAbandoned())
            m_document.announce(tr("There is no unsaved work to recover."));
    });
    connect(&m_keeper, &RecoveryKeeper::failed, &bar, [&bar](const QString& reason) {
        bar.post(NoticeBar::Tone::Warning,
                 tr("No recovery file could be written, so save often. %1").arg(reason));
    });
}

bool RecoveryActions::offerAbandoned()
{
    auto files = RecoveryFile::abandonedIn(m_keeper.folder());
    std::size_t waiting = files.size();
    for (auto& file : files) {
        if (offer(std::move(file), --waiting))
            break;
    }
    return !files.empty();
}

bool RecoveryActions::offer(std::unique_ptr<RecoveryFile> file, std::size_t othersWaiting)
{
    QMessageBox box(QMessageBox::Warning, tr("Recover Unsaved Work"), {},
                    QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Later"));
    box.setDefaultButton(QMessageBox::Cancel);

    std::optional<UnsavedWork> work;
    QStringList paragraphs;
    try {
        work = file->read();
        paragraphs << tr("Echelon did not close properly, but it kept your unsaved work.")
                   << describe(*work, *file);
        box.addButton(QMessageBox::Open)->setText(tr("Recover"));
        box.setDefaultButton(QMessageBox::Open);
    } catch (const FileError& error) {
        paragraphs
            << tr("Echelon did not close properly, and its recovery file cannot be read. The file stays "
                  "where it is unless you discard it.")
            << error.message().text();
    }
    if (othersWaiting > 0)
        paragraphs << tr("Others still waiting: %1. File → Recover Unsaved Work offers them at any time.")
                          .arg(othersWaiting);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(paragraphs.join(QStringLiteral("\n\n")));

    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        file->remove();
    if (answer != QMessageBox::Open)
        return false;
    if (m_files.mayDiscard()) {
        m_keeper.recover(std::move(*work), std::move(file));
        m_document.announce(tr("Your work was recovered. Save it to keep it."));
    }
    return true;
}

QString RecoveryActions::describe(const UnsavedWork& work, const RecoveryFile& file)
{
    const QString& path = work.origin.path;
    return tr("Design: %1\nShips: %2\nLast edited: %3")
        .arg(path.isEmpty() ? tr("Untitled") : QDir::toNativeSeparators(path),
             QString::number(work.design.fleet.size()),
             QLocale().toString(QFileInfo(file.path()).lastModified(), QLocale::ShortFormat));
}

} // namespace echelon
