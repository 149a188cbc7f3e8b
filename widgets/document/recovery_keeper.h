#pragma once

#include "widgets/document/recovery_file.h"
#include "widgets/jobs/job.h"

#include <QTimer>

namespace echelon {

/// Keeps a recovery file for as long as the document needs a save. The disk is touched only on another
/// thread, so no edit waits for it.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Document& document, QString folder, QObject* parent = nullptr);
    /// Waits for the disk, since work that was given up must not be offered at the next launch.
    ~RecoveryKeeper() override { m_job.wait(); }

    const QString& folder() const { return m_folder; }
    /// Opens the work read from `file`, and keeps that file as its own, so that there is always a copy.
    void recover(UnsavedWork work, std::unique_ptr<RecoveryFile> file);
    /// The player has given up the unsaved work.
    void discard();

Q_SIGNALS:
    /// Only for the first failure. Later edits are still tried.
    void failed(const QString& reason);

private:
    void followDocument();
    void write();

    Document& m_document;
    QString m_folder;
    std::shared_ptr<RecoveryFile> m_file; ///< Null while there is nothing to keep.
    QTimer m_delay;
    bool m_hasFailed = false;
    Job m_job; ///< A queue, so that a removal cannot overtake a write.
};

} // namespace echelon
