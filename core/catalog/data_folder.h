#pragma once

#include "core/io/warnings.h"

#include <QCoreApplication>
#include <QHash>

namespace echelon {

enum class FolderDepth : std::uint8_t { Flat, Recursive };

/// The core folder or a mod's. Links in it are followed, as the game follows them.
class DataFolder {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)

public:
    explicit DataFolder(const QString& root);

    /// With forward slashes and no "." or "..". Nothing if the path is absolute or climbs out.
    static std::optional<QString> normalised(QString relative);

    /// The full path of a file, or nothing. Case is ignored where no name matches exactly, as mods made on
    /// Windows need.
    QString findFile(const QString& relative);

    bool has(const QString& relative) { return !find(relative).isEmpty(); }

    struct Entry {
        QString relative;
        QString path;
    };

    std::vector<Entry> list(const QString& folder, const QString& suffix, FolderDepth depth,
                            Warnings& warnings);

private:
    QString find(const QString& relative);
    QString childOf(const QString& folder, const QString& name);

    QString m_root;
    QHash<QString, QMultiHash<QString, QString>> m_namesByFolder; ///< Keyed by their case-folded form.
};

} // namespace echelon
