#include "app/cli/console.h"

#include "core/io/json_writer.h"

#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <sstream>
#endif

namespace echelon::cli {

#ifdef Q_OS_WIN
namespace {

/// Passes UTF-8 on as UTF-16. Changing the console's code page instead would outlast the program.
class WindowsConsole : public std::stringbuf {
public:
    explicit WindowsConsole(HANDLE handle)
        : m_handle(handle)
    {
    }

protected:
    int sync() override
    {
        const std::wstring text = QString::fromStdString(str()).toStdWString();
        str({});
        DWORD written = 0;
        return WriteConsoleW(m_handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) ? 0
                                                                                                        : -1;
    }

private:
    HANDLE m_handle;
};

void prepareStream(std::ostream& stream, FILE* file)
{
    _setmode(_fileno(file), _O_BINARY);
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode)) {
        // Never deleted, since the stream is flushed after main() has ended.
        stream.rdbuf(new WindowsConsole(handle));
        stream << std::unitbuf;
    }
}

} // namespace
#endif

void Console::prepare()
{
#ifdef Q_OS_WIN
    prepareStream(std::cout, stdout);
    prepareStream(std::cerr, stderr);
#endif
}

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
