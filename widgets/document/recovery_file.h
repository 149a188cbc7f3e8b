#pragma once

#include "widgets/document/document.h"

#include <QCoreApplication>
#include <QLockFile>

namespace echelon {

struct UnsavedWork {
    Design design;
    Origin origin;
};

/// One editor's copy of its unsaved work: a design file that also names its origin. The editor holds a lock
/// beside it, so a file whose lock can be taken was left by a crash.
class RecoveryFile {
    Q_DECLARE_TR_FUNCTIONS(RecoveryFile)

public:
    static QString usualFolder();
    /// Nothing is on disk until write().
    static std::unique_ptr<RecoveryFile> newIn(const QString& folder);
    /// The files that no running editor owns, the latest first. Each is locked while its object lasts.
    static std::vector<std::unique_ptr<RecoveryFile>> abandonedIn(const QString& folder);

    explicit RecoveryFile(const QString& path);

    const QString& path() const { return m_path; }

    /// These throw a FileError.
    UnsavedWork read() const;
    void write(UnsavedWork work);

    void remove();

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace echelon
