#pragma once

#include "core/io/file_error.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

class QFile;
class QIODevice;

namespace echelon {

constexpr qint64 megabyte = qint64{1024} * 1024;
constexpr qint64 maxFileSize = 16 * megabyte;

/// Each of these but digest() and isCampaignSave() throws a FileError when it fails.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// Other programs may go on writing, renaming and deleting the file, as the game does when it saves.
    static std::unique_ptr<QFile> openToRead(const QString& path);
    static QByteArray read(const QString& path);
    /// Refuses bytes that are not valid text, which would otherwise be lost at the next save.
    static QString readText(const QString& path);
    /// Differs whenever the content does. Empty for what is not a file that can be read.
    static QByteArray digest(const QString& path);

    static bool isCampaignSave(const QString& path);

    /// Atomic: afterwards the file is either the old one or the new one, whole. Refuses a campaign save's
    /// files. Windows cannot replace a file that another program has open, so this waits a few seconds for
    /// it.
    static void write(const QString& path, const QByteArray& bytes);
    /// Calls `fill` only once, and so does not wait.
    static void write(const QString& path, const std::function<void(QIODevice&)>& fill);

    /// Refuses to make one inside a campaign save.
    static void makeFolderFor(const QString& path);
};

} // namespace echelon
