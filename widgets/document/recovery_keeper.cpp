#include "widgets/document/recovery_keeper.h"

namespace echelon {

RecoveryKeeper::RecoveryKeeper(Document& document, QString folder, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_folder(std::move(folder))
{
    constexpr std::chrono::milliseconds delay{500};

    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_delay, &QTimer::timeout, this, &RecoveryKeeper::write);
    connect(&document, &Document::changed, this, &RecoveryKeeper::followDocument);
    connect(&document, &Document::fileStateChanged, this, &RecoveryKeeper::followDocument);
}

void RecoveryKeeper::recover(UnsavedWork work, std::unique_ptr<RecoveryFile> file)
{
    discard();
    m_document.recover(std::move(work.design), std::move(work.origin));
    m_file = std::move(file);
}

void RecoveryKeeper::discard()
{
    m_delay.stop();
    if (m_file)
        m_job.enqueue([file = std::exchange(m_file, nullptr)](const Task&) { file->remove(); });
}

void RecoveryKeeper::followDocument()
{
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive()) // Not restarted, so that a long run of edits is kept too.
        m_delay.start();
}

void RecoveryKeeper::write()
{
    // Writes must not pile up behind a slow disk.
    if (m_job.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_file)
        m_file = RecoveryFile::newIn(m_folder);
    m_job.enqueue(
        [file = m_file, design = m_document.snapshot(), origin = m_document.origin()](const Task&) {
            file->write({*design, origin});
        },
        [] {},
        [this](const QString& cause) {
            if (!std::exchange(m_hasFailed, true))
                Q_EMIT failed(cause);
        });
}

} // namespace echelon
