#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

#include <optional>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <cerrno>
#endif

namespace echelon {
namespace {

struct FileFailure {
    QString cause;
    bool isHeld = false; ///< By another program, which may soon let go.
};

#ifdef Q_OS_WIN
constexpr bool programsHoldFiles = true;
constexpr int accessDenied = ERROR_ACCESS_DENIED;

QString permissionAdvice()
{
    return Files::tr("Choose another folder, or open this one's Properties in Explorer and, on the Security "
                     "tab, allow your account to modify it.");
}

/// The form that is free of the limit of 260 characters.
QString longWindowsPath(const QString& path)
{
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    if (full.size() < MAX_PATH)
        return full;
    return full.startsWith(u'\\') ? QStringLiteral(R"(\\?\UNC)") + full.sliced(1)
                                  : QStringLiteral(R"(\\?\)") + full;
}
#else
constexpr bool programsHoldFiles = false;
constexpr int accessDenied = EACCES;

QString permissionAdvice()
{
    return Files::tr("Choose another folder, or give your account the right to write in this one.");
}
#endif

std::optional<FileFailure> tryToOpen(QFile& file)
{
#ifdef Q_OS_WIN
    // QFile would not share the right to rename and delete.
    if (!file.fileName().startsWith(u':')) {
        const HANDLE handle =
            CreateFileW(longWindowsPath(file.fileName()).toStdWString().c_str(), GENERIC_READ,
                        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                        FILE_ATTRIBUTE_NORMAL, nullptr);
        if (handle == INVALID_HANDLE_VALUE) {
            const auto code = static_cast<int>(GetLastError());
            return FileFailure{qt_error_string(code), code == ERROR_SHARING_VIOLATION};
        }
        file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY), QIODevice::ReadOnly,
                  QFile::AutoCloseHandle);
    } else
#endif
        file.open(QIODevice::ReadOnly);
    return file.isOpen() ? std::nullopt : std::optional(FileFailure{file.errorString()});
}

QString withAdvice(QString cause, const QString& advice)
{
    // Windows ends its messages with a full stop, and other systems do not.
    if (cause.endsWith(u'.'))
        cause.chop(1);
    return cause + QStringLiteral(". ") + advice;
}

/// When the disk fills in the middle of a write, QSaveFile notes no error and commits the part that fitted.
/// Writing the rest brings the error out.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

[[noreturn]] void refuseSave(const QString& path)
{
    throw FileError({.file = path, .cause = Files::tr("is part of the save, which Echelon never writes to")});
}

std::optional<FileFailure> tryToWrite(const QString& path, const std::function<void(QIODevice&)>& fill)
{
    if (Files::isCampaignSave(path))
        refuseSave(path);
    WholeSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        // QSaveFile tells the system's error in words only.
        const bool isDenied = file.errorString() == qt_error_string(accessDenied);
        return FileFailure{isDenied ? withAdvice(file.errorString(), permissionAdvice())
                                    : file.errorString()};
    }
    fill(file);
    // Qt 6.4's commit() forgets the cause of a failed write, and misses a failure of its own last flush.
    if (file.error() == QFile::NoError && file.flush() && file.commit())
        return std::nullopt;
    return FileFailure{file.errorString(), programsHoldFiles && file.error() == QFile::RenameError};
}

std::optional<FileFailure> retryWhileHeld(const std::function<std::optional<FileFailure>()>& attempt)
{
    const QDeadlineTimer patience(std::chrono::seconds(5));
    auto failure = attempt();
    while (failure && failure->isHeld && !patience.hasExpired()) {
        QThread::msleep(50);
        failure = attempt();
    }
    return failure;
}

/// `wording` has %1 for the cause.
[[noreturn]] void failOnFile(const QString& path, const QString& wording, const FileFailure& failure)
{
    const QString cause = wording.arg(failure.cause);
    const QString advice = Files::tr("Close the program that has this file open, and try again.");
    throw FileError({.file = path, .cause = failure.isHeld ? withAdvice(cause, advice) : cause});
}

} // namespace

/// By where the path really leads, since a write follows links. A new file of such a name beside a save's
/// descriptor counts too, since it could be taken for the campaign.
bool Files::isCampaignSave(const QString& path)
{
    static const QRegularExpression name(QStringLiteral(R"(/(campaign|descriptor)\.(xml|zip)(\.bak)?$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath().contains(name);
    return file.absoluteFilePath().contains(name) && file.dir().exists(QStringLiteral("descriptor.xml"));
}

std::unique_ptr<QFile> Files::openToRead(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    if (const auto failure = retryWhileHeld([&] { return tryToOpen(*file); }))
        failOnFile(path, tr("cannot be read: %1"), *failure);
    return file;
}

QByteArray Files::read(const QString& path)
{
    const auto file = openToRead(path);

    // In pieces, since a pipe does not know its size.
    constexpr qint64 piece = megabyte / 16;
    QByteArray bytes;
    for (QByteArray next = file->read(piece); !next.isEmpty(); next = file->read(piece)) {
        bytes += next;
        if (bytes.size() > maxFileSize)
            throw FileError(
                {.file = path, .cause = tr("is over the limit of %1 MB").arg(maxFileSize / megabyte)});
    }
    if (file->error() != QFile::NoError)
        failOnFile(path, tr("cannot be read: %1"), {file->errorString()});
    return bytes;
}

QString Files::readText(const QString& path)
{
    const QByteArray bytes = read(path);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        throw FileError({path, tr("line %1").arg(line), tr("is not UTF-8 text; save the file as UTF-8")});
    }
    return text;
}

QByteArray Files::digest(const QString& path)
{
    // A pipe can be read only once.
    if (!QFileInfo(path).isFile())
        return {};
    try {
        return QCryptographicHash::hash(read(path), QCryptographicHash::Sha256).toHex();
    } catch (const FileError&) {
        return {};
    }
}

void Files::write(const QString& path, const QByteArray& bytes)
{
    const auto fill = [&](QIODevice& device) { device.write(bytes); };
    if (const auto failure = retryWhileHeld([&] { return tryToWrite(path, fill); }))
        failOnFile(path, tr("cannot be written: %1"), *failure);
}

void Files::write(const QString& path, const std::function<void(QIODevice&)>& fill)
{
    if (const auto failure = tryToWrite(path, fill))
        failOnFile(path, tr("cannot be written: %1"), *failure);
}

void Files::makeFolderFor(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QFileInfo nearest(folder);
    while (!nearest.exists() && nearest.path() != nearest.filePath())
        nearest.setFile(nearest.path());
    if (!QFileInfo::exists(folder) && isCampaignSave(nearest.filePath() + QStringLiteral("/campaign.xml")))
        refuseSave(nearest.filePath());
    if (QDir().mkpath(folder))
        return;
    const QString cause = tr("this folder cannot be created");
    if (!nearest.isDir())
        throw FileError({.file = folder, .cause = cause});
    throw FileError({.file = nearest.filePath(),
                     .cause = withAdvice(tr("no folder can be created in this one"), permissionAdvice())});
}

} // namespace echelon
