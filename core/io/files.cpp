#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace echelon {
namespace {

/// By where the path really leads, since a write follows links.
bool isCampaignSave(const QString& path)
{
    static const QRegularExpression name(QStringLiteral(R"(/(campaign|descriptor)\.(xml|zip)(\.bak)?$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).canonicalFilePath().contains(name);
}

} // namespace

QByteArray Files::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError({.file = path, .cause = tr("cannot be read: %1").arg(file.errorString())});

    // In pieces, since a pipe does not know its size.
    constexpr qint64 piece = megabyte / 16;
    QByteArray bytes;
    for (QByteArray next = file.read(piece); !next.isEmpty(); next = file.read(piece)) {
        bytes += next;
        if (bytes.size() > maxFileSize)
            throw FileError(
                {.file = path, .cause = tr("is over the limit of %1 MB").arg(maxFileSize / megabyte)});
    }
    if (file.error() != QFile::NoError)
        throw FileError({.file = path, .cause = tr("cannot be read: %1").arg(file.errorString())});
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
    write(path, [&](QIODevice& device) { device.write(bytes); });
}

void Files::write(const QString& path, const std::function<void(QIODevice&)>& fill)
{
    if (isCampaignSave(path))
        throw FileError({.file = path, .cause = tr("is part of the save, which Echelon never writes to")});
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        fill(file);
        // Qt 6.4's commit() misses a failure of its own last flush, as on a full disk.
        if (file.flush() && file.commit())
            return;
    }
    throw FileError({.file = path, .cause = tr("cannot be written: %1").arg(file.errorString())});
}

void Files::makeFolderFor(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        throw FileError({.file = folder, .cause = tr("this folder cannot be created")});
}

} // namespace echelon
