#include "tests/game/fixtures.h"

#include <zip.h>

namespace echelon::test {

TestGame::TestGame()
{
    write("data/hulls/ship_data.csv",
          "name,id,max speed,acceleration,deceleration,max turn rate,turn acceleration,mass,fighter bays\n"
          "Skiff,skiff,100,60,40,30,20,350,2\n");
    write("data/hulls/skiff.ship", shipFile("skiff"));
    write("data/hulls/wing_data.csv", "id,num\ngnat_wing,5\n");
    write("data/weapons/weapon_data.csv", "name,id,range,ammo,hints\nDart,dart,1500,4,\nFlak,flak,400,,PD\n");
    write("data/weapons/dart.wpn", "{id:dart, type:MISSILE}");
    write("data/weapons/flak.wpn", "{id:flak, type:BALLISTIC}");
}

void TestGame::addMod(const QByteArray& id, const QByteArray& moreKeys)
{
    write(("mods/" + id + "/mod_info.json").constData(), "{id:" + id + ',' + moreKeys + '}');
    m_enabled += id + ',';
    write("mods/enabled_mods.json", "{enabledMods:[" + m_enabled + "]}");
}

QString TestGame::addSave(const QByteArray& name, const QByteArray& campaign, const QByteArray& date) const
{
    const QByteArray folder = "saves/" + name;
    write((folder + "/campaign.xml").constData(), campaign);
    write((folder + "/descriptor.xml").constData(), "<SaveGameData><characterName>" + name +
                                                        "</characterName><saveDate z='2'>" + date +
                                                        "</saveDate></SaveGameData>");
    return path(folder.constData());
}

LoadedDesign TestGame::import(const QByteArray& campaign) const
{
    return importCampaign(readSave(addSave("save", campaign)), catalog(), install());
}

QByteArray shipFile(const QByteArray& id, const QByteArray& moreKeys)
{
    return "{hullId:" + id + ", hullSize:DESTROYER, collisionRadius:120.5," + moreKeys + '}';
}

QByteArray memberXml(const QByteArray& id, const QByteArray& hull, const QByteArray& variant)
{
    return "<FMmbr id='" + id + "' sN='Ship " + id + "' sid='stale' iF='" + (id == "a" ? "true" : "false") +
           "'><savedVariant hId='" + hull + "'>" + variant + "</savedVariant></FMmbr>";
}

QByteArray wingsXml(const QByteArray& ship)
{
    return QByteArray(
               "<e><st>deep_formations_config</st><P.FormationConfig><wings><P.WingFormation><grid>"
               "<P.SlotData-array><P.SlotData><shipId>" +
               ship +
               "</shipId><tightness>3</tightness>"
               "</P.SlotData></P.SlotData-array></grid></P.WingFormation></wings></P.FormationConfig></e>")
        .replace("P.", "com.mymod.formation.");
}

QByteArray campaignXml(const CampaignParts& parts)
{
    return "<?xml version='1.0' ?>\n<CampaignEngine z='1'>" + parts.before +
           "<anyField cl='Flt' z='2'><fD z='3'><m z='4'>" + parts.members + "</m><c z='5' id='" +
           parts.playerId +
           "'/></fD></anyField>\n<playerFleet ref='2'/><characterData><name>Ida</name><person ref='5'/>"
           "</characterData><modAndPluginData><persistentData>" +
           parts.persistentData + "</persistentData></modAndPluginData></CampaignEngine>";
}

void writeZip(const QString& path, const QByteArray& bytes)
{
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    zip_file_add(archive, "campaign.xml", zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    zip_close(archive);
}

QString textOf(const Warnings& warnings)
{
    QString text;
    for (const FileMessage& warning : warnings)
        text += warning.text() + u'\n';
    return text;
}

} // namespace echelon::test
