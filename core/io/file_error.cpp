#include "core/io/file_error.h"

#include <QDir>

namespace echelon {

QString FileMessage::text() const
{
    QStringList parts{QDir::toNativeSeparators(file), place, cause};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(": "));
}

} // namespace echelon
