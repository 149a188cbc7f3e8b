#include "widgets/document/recovery_file.h"

#include "core/io/design_file.h"
#include "core/io/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

constexpr QLatin1StringView recoverySuffix(".formation.json");
// The origin travels as a key that the design reader does not know, and therefore keeps.
constexpr auto originKey = "recoveryOf";

nlohmann::json unknownKeysOf(const Design& design)
{
    return design.unknownKeys.empty() ? nlohmann::json::object() : nlohmann::json::parse(design.unknownKeys);
}

/// Empty for anything but text, since the file may have been tampered with.
std::string originField(const nlohmann::json& origin, const char* key)
{
    const auto field = origin.find(key);
    return field != origin.end() && field->is_string() ? field->get<std::string>() : std::string();
}

} // namespace

QString RecoveryFile::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           QStringLiteral("/recovery");
}

std::unique_ptr<RecoveryFile> RecoveryFile::newIn(const QString& folder)
{
    return std::make_unique<RecoveryFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + recoverySuffix));
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandonedIn(const QString& folder)
{
    std::vector<std::unique_ptr<RecoveryFile>> abandoned;
    const QFileInfoList entries =
        QDir(folder).entryInfoList({QStringLiteral("*") + recoverySuffix}, QDir::Files, QDir::Time);
    for (const QFileInfo& entry : entries) {
        auto file = std::make_unique<RecoveryFile>(entry.filePath());
        // A full disk, which allows no lock, must not hide the work.
        const bool isOwned = !file->m_lock.tryLock() && file->m_lock.error() == QLockFile::LockFailedError;
        // Its owner may have removed it since the listing.
        if (!isOwned && QFileInfo::exists(file->path()))
            abandoned.push_back(std::move(file));
    }
    return abandoned;
}

RecoveryFile::RecoveryFile(const QString& path)
    : m_path(path)
    , m_lock(path + QStringLiteral(".lock"))
{
    // A lock is stale only when its process has gone, however old it is.
    m_lock.setStaleLockTime(0);
}

UnsavedWork RecoveryFile::read() const
{
    Design design = loadDesign(m_path).design;
    nlohmann::json keys = unknownKeysOf(design);
    const nlohmann::json origin = keys[originKey];
    keys.erase(originKey);
    design.unknownKeys = keys.empty() ? UnknownKeys() : keys.dump();
    return {std::move(design),
            {QString::fromStdString(originField(origin, "path")),
             QByteArray::fromStdString(originField(origin, "digest"))}};
}

void RecoveryFile::write(UnsavedWork work)
{
    Files::makeFolderFor(m_path);
    if (!m_lock.isLocked() && !m_lock.tryLock())
        throw FileError(
            {.file = QFileInfo(m_path).path(), .cause = tr("nothing can be written in this folder")});

    nlohmann::json keys = unknownKeysOf(work.design);
    keys[originKey] = {{"path", work.origin.path.toStdString()},
                       {"digest", work.origin.digest.toStdString()}};
    work.design.unknownKeys = keys.dump();
    saveDesign(work.design, m_path);
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace echelon
