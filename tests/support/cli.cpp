#include "tests/support/cli.h"

#include <QProcess>

namespace echelon::test {

CliResult runCli(const char* call, const QStringList& paths)
{
    QStringList arguments = QString::fromUtf8(call).split(u' ', Qt::SkipEmptyParts);
    qsizetype next = 0;
    for (QString& argument : arguments) {
        if (argument == u"{}")
            argument = paths.at(next++);
    }
    QProcess process;
    process.start(QString::fromUtf8(ECHELON_CLI), arguments);
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace echelon::test
