#pragma once

#include <QStringList>

#include <exception>

namespace echelon {

/// Something to tell the user about a file.
struct FileMessage {
    QString file;
    QString place; ///< Empty if it concerns the whole file.
    QString cause;

    /// With the path as the system writes it.
    QString text() const;
};

/// Thrown by whatever reads or writes a file, and caught where the user can be told.
class FileError : public std::exception {
public:
    explicit FileError(FileMessage message)
        : m_message(std::move(message))
        , m_what(m_message.text().toUtf8())
    {
    }

    const FileMessage& message() const { return m_message; }
    const char* what() const noexcept override { return m_what.constData(); }

private:
    FileMessage m_message;
    QByteArray m_what;
};

} // namespace echelon
