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
        enqueue([file = std::exchange(m_file, nullptr)] { file->remove(); });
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
    if (m_isWriting.exchange(true)) {
        m_delay.start();
        return;
    }
    if (!m_file)
        m_file = RecoveryFile::newIn(m_folder);
    enqueue([this, file = m_file, design = m_document.snapshot(), origin = m_document.origin()] {
        try {
            file->write({*design, origin});
        } catch (const FileError& error) {
            if (!m_hasFailed.exchange(true))
                Q_EMIT failed(error.message().text());
        }
        m_isWriting = false;
    });
}

// Each job waits for the one before, so that a removal cannot overtake a write.
void RecoveryKeeper::enqueue(std::function<void()> job)
{
    m_lastJob = std::jthread([previous = std::move(m_lastJob), job = std::move(job)]() mutable {
        if (previous.joinable())
            previous.join();
        job();
    });
}

} // namespace echelon
