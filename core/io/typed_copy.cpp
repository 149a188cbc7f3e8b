#include "core/io/typed_copy.h"

#include "core/io/files.h"
#include "core/io/loose_json.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

namespace echelon {

QString keepTypedCopy(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable() || file.size() > maxFileSize)
        return {};
    const QByteArray bytes = Files::read(path);
    // XML or a zip archive is no typed design. It may be a save, into whose folder nothing must go.
    if (bytes.startsWith("<") || bytes.startsWith("PK"))
        return {};
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    if (!hasComments(QString(decode(bytes))))
        return {};

    for (int number = 1;; ++number) {
        const QString mark = number == 1 ? QString() : QStringLiteral("-%1").arg(number);
        QString copy =
            file.dir().filePath(QStringLiteral("%1.typed%2.json").arg(file.completeBaseName(), mark));
        if (!QFileInfo::exists(copy))
            Files::write(copy, bytes);
        else if (Files::digest(copy) != Files::digest(path))
            continue;
        return copy;
    }
}

} // namespace echelon
