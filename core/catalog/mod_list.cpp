#include "core/catalog/mod_list.h"

#include "core/base/find.h"
#include "core/catalog/data_folder.h"
#include "core/catalog/game_json.h"
#include "core/catalog/install.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

class ModList {
    Q_DECLARE_TR_FUNCTIONS(ModList)
};

constexpr int maxListedItems = 100'000;

QString enabledModsPath(const GameInstall& install)
{
    return QDir(install.mods).filePath(QStringLiteral("enabled_mods.json"));
}

/// For what is only shown to the player, and so may be of any type.
QString captionAt(const nlohmann::json& object, const char* key)
{
    const auto value = object.find(key);
    if (value == object.end() || value->is_null())
        return {};
    return toQString(value->is_string() ? value->get<std::string>() : value->dump());
}

QString versionOf(const nlohmann::json& info)
{
    const auto version = info.find("version");
    if (version == info.end() || !version->is_object())
        return captionAt(info, "version");
    QStringList parts{captionAt(*version, "major"), captionAt(*version, "minor"),
                      captionAt(*version, "patch")};
    parts.removeAll(QString());
    return parts.join(u'.');
}

/// The numbers in it, so that 1.10 comes after 1.9.
QList<qlonglong> versionNumbers(const ModInfo& mod)
{
    static const QRegularExpression digits(QStringLiteral(R"(\d+)"));
    QList<qlonglong> numbers;
    for (const QRegularExpressionMatch& match : digits.globalMatch(mod.version))
        numbers.append(match.captured().toLongLong());
    return numbers;
}

/// A folder without a mod_info.json is no mod, and goes to `strays`.
std::vector<ModInfo> installedMods(const GameInstall& install, Warnings& warnings, Warnings& strays)
{
    std::vector<ModInfo> mods;
    for (const QFileInfo& folder :
         QDir(install.mods).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        try {
            mods.push_back(readModInfo(folder.filePath()));
        } catch (const FileError& error) {
            const bool isMod = DataFolder(folder.filePath()).has(QStringLiteral("mod_info.json"));
            (isMod ? warnings : strays).push_back(modSkipped(folder.filePath(), error.message()));
        }
    }
    return mods;
}

void keepOnlyUtilitiesBesideATotalConversion(std::vector<ModInfo>& mods, Warnings& warnings)
{
    const ModInfo* found = findBy(mods, &ModInfo::isTotalConversion, true);
    if (!found)
        return;
    const ModInfo conversion = *found;
    std::erase_if(mods, [&](const ModInfo& mod) {
        if (mod.isUtility || mod.id == conversion.id)
            return false;
        warnings.push_back(modSkipped(
            mod.folder,
            {.file = mod.folder,
             .cause =
                 ModList::tr("only utility mods load beside the total conversion %1").arg(conversion.name)}));
        return true;
    });
}

} // namespace

ModInfo readModInfo(const QString& folder)
{
    const QString path = DataFolder(folder).findFile(QStringLiteral("mod_info.json"));
    if (path.isEmpty())
        throw FileError({.file = folder, .cause = ModList::tr("there is no mod_info.json here")});
    const nlohmann::json json = readGameJson(path);
    JsonFile file(json, path);
    JsonObject object = file.root().object();

    ModInfo mod{.folder = QDir(folder).absolutePath(),
                .id = toQString(object.at("id").text()),
                .name = captionAt(json, "name"),
                .version = versionOf(json),
                .author = captionAt(json, "author"),
                .sortKey = captionAt(json, "sortString"),
                .isTotalConversion = object.flag("totalConversion"),
                .isUtility = object.flag("utility")};
    if (mod.name.isEmpty())
        mod.name = mod.id;
    if (mod.sortKey.isEmpty())
        mod.sortKey = mod.name;
    for (const JsonValue& item : object.items("replace", maxListedItems)) {
        const auto replaced = DataFolder::normalised(toQString(item.text()));
        if (!replaced)
            item.fail(ModList::tr("the path \"%1\" leaves the game's folders").arg(toQString(item.text())));
        mod.replacedPaths.append(*replaced);
    }
    return mod;
}

QStringList enabledModIds(const GameInstall& install)
{
    const QString path = enabledModsPath(install);
    QStringList ids;
    if (!QFileInfo(path).isFile())
        return ids;
    JsonFile file(readGameJson(path), path);
    for (const JsonValue& id : file.root().object().items("enabledMods", maxListedItems))
        ids.append(toQString(id.text()));
    return ids;
}

std::vector<ModInfo> enabledMods(const GameInstall& install, Warnings& warnings)
{
    std::vector<ModInfo> mods;
    if (install.mods.isEmpty())
        return mods;
    QStringList ids;
    orWarn(warnings, [&] { ids = enabledModIds(install); });

    Warnings strays;
    for (ModInfo& mod : installedMods(install, warnings, strays)) {
        ModInfo* twin = findBy(mods, &ModInfo::id, mod.id);
        if (twin && versionNumbers(*twin) < versionNumbers(mod))
            *twin = std::move(mod);
        else if (!twin && ids.contains(mod.id))
            mods.push_back(std::move(mod));
    }
    for (const QString& id : std::as_const(ids)) {
        if (!findBy(mods, &ModInfo::id, id)) {
            warnings.push_back({.file = enabledModsPath(install),
                                .cause = ModList::tr("the enabled mod \"%1\" was not found").arg(id)});
            // One of these may be it.
            std::ranges::move(std::exchange(strays, {}), std::back_inserter(warnings));
        }
    }
    std::ranges::stable_sort(mods, {}, &ModInfo::sortKey);
    keepOnlyUtilitiesBesideATotalConversion(mods, warnings);
    return mods;
}

FileMessage modSkipped(const QString& folder, FileMessage fault)
{
    fault.cause = ModList::tr("%1, so the mod %2 is skipped").arg(fault.cause, QDir(folder).dirName());
    return fault;
}

} // namespace echelon
