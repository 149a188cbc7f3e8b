#include "app/cli/console.h"

#include "core/io/json_writer.h"

#include <iostream>

namespace echelon::cli {

QString Remark::text() const
{
    return (severity == Severity::Error ? Console::tr("error: %1") : Console::tr("warning: %1"))
        .arg(message.text());
}

void Console::print(const QString& line)
{
    std::cout << line.toStdString() << '\n';
}

void Console::printJson(const JsonOut& json)
{
    std::cout << jsonBytes(json).toStdString();
}

void Console::tell(const QString& line)
{
    std::cerr << line.toStdString() + '\n';
}

void Console::tell(const Remark& remark)
{
    tell(remark.text());
}

} // namespace echelon::cli
