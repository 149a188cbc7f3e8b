#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace echelon::test {

struct CliResult {
    int exitCode = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the real echelon-cli. `call` is split at spaces, and each {} is then replaced by the next path.
CliResult runCli(const char* call, const QStringList& paths = {});

} // namespace echelon::test
