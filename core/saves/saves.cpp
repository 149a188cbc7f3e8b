#include "core/saves/saves.h"

#include "core/io/utf8.h"
#include "core/saves/xstream_graph.h"

#include <QDir>

namespace echelon {
namespace {

class Saves {
    Q_DECLARE_TR_FUNCTIONS(Saves)
};

constexpr QLatin1StringView descriptorName("descriptor.xml");
constexpr QLatin1StringView plainCampaignName("campaign.xml");
constexpr QLatin1StringView zippedCampaignName("campaign.zip");

XStreamGraph readDescriptor(const QDir& folder)
{
    return {folder.filePath(descriptorName),
            {.texts = {"characterName", "gameVersion", "saveDate", "compressed"}}};
}

/// The game writes "2026-07-15 01:43:51.429 UTC".
QDateTime saveTime(const QString& text)
{
    const QStringList words = text.simplified().split(u' ');
    return QDateTime::fromString(words.value(0) + u'T' + words.value(1) + u'Z', Qt::ISODateWithMs);
}

SaveInfo readSaveInfo(const QDir& folder)
{
    const XStreamGraph descriptor = readDescriptor(folder);
    const auto field = [&](std::string_view name) { return toQString(descriptor.root()[name].text()); };
    const QFileInfo campaign(campaignFileOf(folder.path()));
    const QDateTime saved = saveTime(field("saveDate"));
    return {folder.path(), field("characterName"), field("gameVersion"),
            saved.isValid() ? saved : campaign.lastModified()};
}

} // namespace

SaveList listSaves(const GameInstall& install)
{
    SaveList list;
    if (install.saves.isEmpty())
        return list;
    for (const QFileInfo& entry : QDir(install.saves).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir folder(entry.filePath());
        const bool isLeftover = entry.suffix() == u"bak" || entry.suffix() == u"inprogress";
        if (!isLeftover && folder.exists(descriptorName))
            orWarn(list.warnings, [&] { list.saves.push_back(readSaveInfo(folder)); });
    }
    std::ranges::stable_sort(list.saves, std::greater(), &SaveInfo::saved);
    return list;
}

QString campaignFileOf(const QString& save)
{
    const QFileInfo given(save);
    if (!given.exists())
        throw FileError({.file = save, .cause = Saves::tr("there is no such file or folder")});
    if (!given.isDir() && given.fileName().compare(descriptorName, Qt::CaseInsensitive) != 0)
        return save;

    const QDir folder(given.isDir() ? save : given.path());
    const bool hasPlain = folder.exists(plainCampaignName);
    const bool hasZipped = folder.exists(zippedCampaignName);
    if (!hasPlain && !hasZipped) {
        throw FileError({.file = folder.path(),
                         .cause = Saves::tr("this is not a save: it holds no campaign.xml or campaign.zip")});
    }
    // Turning the game's compression on or off leaves the other, older file behind.
    const bool isZipped =
        hasZipped && (!hasPlain || (folder.exists(descriptorName) &&
                                    readDescriptor(folder).root()["compressed"].text() == "true"));
    return folder.filePath(isZipped ? zippedCampaignName : plainCampaignName);
}

QString savesFolderOf(const QString& save)
{
    return QFileInfo(QFileInfo(campaignFileOf(save)).absolutePath()).path();
}

bool isPartOfSave(const QString& path, const QString& save)
{
    const QFileInfo campaign(campaignFileOf(save));
    const QFileInfo target(path);
    const auto isTarget = [&](const QString& name) { return target == QFileInfo(campaign.dir(), name); };
    return target.exists() && std::ranges::any_of(QStringList{campaign.fileName(), descriptorName,
                                                              plainCampaignName, zippedCampaignName},
                                                  isTarget);
}

} // namespace echelon
