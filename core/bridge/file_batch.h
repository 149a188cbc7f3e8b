#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace echelon {

/// Files that change together or not at all.
class FileBatch {
public:
    enum class Backup : std::uint8_t { None, Keep };

    /// False, and adds nothing, if the file holds these bytes already.
    bool add(const QString& path, const QByteArray& bytes, Backup backup = Backup::None);

    /// Writes the backups, and then the files in the order added. If one fails, it puts the others back and
    /// throws that FileError.
    void write() const;

private:
    struct Change {
        QString path;
        QByteArray bytes;
        std::optional<QByteArray> old; ///< None if the file is new.
    };

    static Change changeOf(const QString& path, const QByteArray& bytes);

    std::vector<Change> m_changes;
};

} // namespace echelon
