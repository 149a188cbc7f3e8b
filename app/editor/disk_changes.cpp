#include "app/editor/disk_changes.h"

#include "app/editor/file_actions.h"
#include "core/io/design_file.h"
#include "core/io/files.h"
#include "widgets/document/document.h"
#include "widgets/document/notice_bar.h"
#include "widgets/style/player_input.h"

#include <QFileInfo>

namespace echelon {

DiskChanges::DiskChanges(Document& document, FileActions& files, NoticeBar& bar, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_files(files)
    , m_bar(bar)
{
    connect(&m_watch, &FileWatch::touched, this, &DiskChanges::look);
    connect(&document, &Document::typedFileKept, this, [this](const QString& copy) {
        m_bar.post(
            NoticeBar::Tone::Hint,
            tr("A saved design has no comments, so the file as you typed it was kept beside it, as %1.")
                .arg(QFileInfo(copy).fileName()));
    });
    connect(&document, &Document::originChanged, this, [this] {
        m_bar.hide();
        m_seenDigest = m_document.origin().digest;
        m_watch.setPath(m_document.path());
    });
}

void DiskChanges::look()
{
    const QByteArray digest = Files::digest(m_document.path());
    if (digest == m_seenDigest)
        return;
    if (isPlayerMidAction()) {
        m_watch.lookSoon();
        return;
    }
    m_seenDigest = digest;
    const bool differs = digest != m_document.origin().digest;
    m_document.setFileDiffers(differs);
    if (!differs) {
        m_bar.hide();
        return;
    }

    commitTyping(); // What is half typed is an edit too.
    if (!QFileInfo::exists(m_document.path()))
        reportMissing();
    else if (m_document.hasUnsavedEdits())
        offerReload();
    else
        reload();
}

void DiskChanges::reload()
{
    commitTyping();
    try {
        m_document.reload();
        m_document.announce(tr("Reloaded %1, which another program changed. Undo brings back what you had.")
                                .arg(QFileInfo(m_document.path()).fileName()));
    } catch (const FileError& error) {
        reportBroken(error.message());
    }
}

void DiskChanges::offerReload()
{
    try {
        loadDesign(m_document.path()); // Only what opens is worth offering.
    } catch (const FileError& error) {
        reportBroken(error.message());
        return;
    }
    m_bar.post(NoticeBar::Tone::Warning,
               tr("Another program has changed this file, and you have unsaved edits."),
               {{tr("Reload"), [this] { reload(); }},
                {tr("Keep Mine"), [this] { m_document.overrule(m_seenDigest); }}});
}

void DiskChanges::reportMissing()
{
    m_bar.post(NoticeBar::Tone::Warning,
               tr("The file has been deleted or moved. Save the design to keep it."),
               {{tr("Save"), [this] { m_files.save(); }}, {tr("Later"), {}}});
}

void DiskChanges::reportBroken(const FileMessage& fault)
{
    m_bar.post(NoticeBar::Tone::Warning,
               tr("The file has changed and no longer opens (%1). Your design is still here.")
                   .arg(FileMessage{{}, fault.place, fault.cause}.text()),
               {{tr("Keep Mine"), [this] { m_document.overrule(m_seenDigest); }}});
}

} // namespace echelon
