#pragma once

#include "widgets/document/recovery_file.h"

#include <QTimer>

#include <atomic>
#include <thread>

namespace echelon {

/// Keeps a recovery file for as long as the document needs a save. The disk is touched only on another
/// thread, so no edit waits for it.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    RecoveryKeeper(Document& document, QString folder, QObject* parent = nullptr);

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
    void enqueue(std::function<void()> job);

    Document& m_document;
    QString m_folder;
    std::shared_ptr<RecoveryFile> m_file; ///< Null while there is nothing to keep.
    QTimer m_delay;
    std::atomic<bool> m_isWriting = false;
    std::atomic<bool> m_hasFailed = false;
    std::jthread m_lastJob; ///< Last, so that the jobs end before what they use.
};

} // namespace echelon
