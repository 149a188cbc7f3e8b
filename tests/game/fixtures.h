#pragma once

#include "core/saves/campaign_import.h"
#include "tests/support/scratch.h"

namespace echelon::test {

/// A game in the Linux layout. Its core holds the destroyer "skiff", the missile "dart", the point-defence
/// gun "flak" and the wing "gnat_wing".
class TestGame : public Scratch {
public:
    TestGame();

    GameInstall install() const { return GameInstall::at(root()); }
    Catalog catalog() const { return loadCatalog(install()); }
    /// Makes mods/`id` and enables it. `moreKeys` go into its mod_info.json.
    void addMod(const QByteArray& id, const QByteArray& moreKeys = {});
    /// Makes saves/`name` with a descriptor, and returns the folder.
    QString addSave(const QByteArray& name, const QByteArray& campaign,
                    const QByteArray& date = "2026-01-02 03:04:05.6 UTC") const;
    LoadedDesign import(const QByteArray& campaign) const;

private:
    QByteArray m_enabled;
};

QByteArray shipFile(const QByteArray& id, const QByteArray& moreKeys = {});

/// `variant` goes inside its savedVariant.
QByteArray memberXml(const QByteArray& id, const QByteArray& hull = "skiff", const QByteArray& variant = {});

struct CampaignParts {
    QByteArray members = memberXml("a");
    QByteArray before; ///< Goes ahead of the fleet.
    QByteArray persistentData;
    QByteArray playerId = "p_1";
};

/// For `persistentData`: wings made in the game, with `ship` in the first cell of the first.
QByteArray wingsXml(const QByteArray& ship);

QByteArray campaignXml(const CampaignParts& parts = {});

/// Writes an archive whose one entry, campaign.xml, holds `bytes`.
void writeZip(const QString& path, const QByteArray& bytes);

/// One line each.
QString textOf(const Warnings& warnings);

} // namespace echelon::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(QString::fromUtf8(part)), qPrintable(whole));                                \
    } while (false)
