#pragma once

#include <QTemporaryDir>

#include <functional>

namespace echelon::test {

/// A file under tests/data.
QString dataPath(const char* relative);

/// A file of the reference data beside the checkout, which may be absent.
QString sharedDataPath(const char* relative);

/// Replaces files of the same name.
void copyFolder(const QString& from, const QString& to);

/// The text of the FileError that `action` throws, or nothing if it throws none.
QString errorOf(const std::function<void()>& action);

/// A folder of real files that lasts as long as this object.
class Scratch {
public:
    QString root() const { return m_folder.path(); }
    QString path(const char* name) const;
    /// Makes folders as needed, and returns the path.
    QString write(const char* name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace echelon::test
