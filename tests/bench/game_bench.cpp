#include "core/io/files.h"
#include "tests/bench/rows.h"
#include "tests/game/fixtures.h"

namespace echelon::test {
namespace {

/// Another faction's fleet. Ships are the costly part of a save, as any of them might be the player's.
QByteArray otherFleet(int& z)
{
    const auto next = [&] { return " z=\"" + QByteArray::number(++z) + '"'; };
    QByteArray xml = "<Flt" + next() + " n=\"Patrol\">\n<loc>-5102.67|-386.03</loc>\n<fD" + next() + ">\n<m" +
                     next() + ">\n";
    for (int ship = 0; ship < 8; ++ship) {
        xml += "<FMmbr" + next() + R"( sid="skiff_Strike" sN="Far Lantern" t="SHIP" iF="false" id=")" +
               QByteArray::number(z, 16) + "\">\n<savedVariant" + next() + " hId=\"skiff\" v=\"10\">\n<wpn" +
               next() + ">\n" + QByteArray("<e>\n<st>WS 001</st>\n<st>dart</st>\n</e>\n").repeated(6) +
               "</wpn>\n<hM" + next() + ">\n<st>unstable_injector</st>\n</hM>\n</savedVariant>\n<status" +
               next() + ">\n" + QByteArray("<f-a>1.0|1.0|0.0|0.0|0.5|1.0|1.0|1.0</f-a>\n").repeated(12) +
               "</status>\n</FMmbr>\n";
    }
    return xml + "</m>\n</fD>\n</Flt>\n";
}

CampaignParts crowdedCampaign(int megabytes)
{
    CampaignParts parts;
    for (int ship = 1; ship < 30; ++ship)
        parts.members += memberXml('s' + QByteArray::number(ship));
    for (int z = 100; parts.before.size() < megabytes * megabyte;)
        parts.before += otherFleet(z);
    return parts;
}

void listFleets(benchmark::State& state)
{
    const Scratch scratch;
    scratch.write("campaign.xml", campaignXml(crowdedCampaign(14)));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(readSavedFleets(scratch.root()));
}

void importSave(benchmark::State& state, int megabytes, bool isZipped)
{
    const CampaignParts parts = crowdedCampaign(megabytes);
    const TestGame game;
    const Scratch scratch;
    if (isZipped)
        writeZip(scratch.path("campaign.zip"), campaignXml(parts));
    else
        scratch.write("campaign.xml", campaignXml(parts));
    repeatCommand(state, "import {} --game {} -o {}",
                  {scratch.root(), game.root(), game.path("fleet.formation.json")});
}

/// 150 files to a mod, at about the sizes of real ones.
void addBenchMod(TestGame& game, const QByteArray& mod)
{
    const QByteArray slots = QByteArray(R"(
        {"id": "WS 001", "size": "SMALL", "type": "ENERGY", "mount": "TURRET", # bow
         "angle": 12.5, "arc": 210, "locations": [41.5, -17]},)")
                                 .repeated(40);
    const QByteArray groups =
        QByteArray(
            R"({"autofire": true, "mode": "LINKED", "weapons": {"WS 001": "dart", "WS 002": "flak"}},)")
            .repeated(8);
    const QByteArray offsets = QByteArray("12.5, -3, ").repeated(40);
    const auto write = [&](const QByteArray& name, const QByteArray& bytes) {
        game.write(("mods/" + mod + "/data/" + name).constData(), bytes);
    };
    game.addMod(mod);
    QByteArray rows = "name,id,range,max speed" + QByteArray(",unused").repeated(45) + '\n';
    for (int index = 0; index < 50; ++index) {
        const QByteArray id = mod + '_' + QByteArray::number(index);
        rows += "Name," + id + ",700,90" + QByteArray(",1").repeated(45) + '\n';
        write("hulls/" + id + ".ship", shipFile(id, "spriteName:'graphics/" + id + ".png', bounds:[" +
                                                        offsets + "], weaponSlots:[" + slots + ']'));
        write("weapons/" + id + ".wpn", "{id:" + id + ", type:ENERGY, turretOffsets:[" + offsets + "]}");
        write("variants/" + id + ".variant",
              "{variantId:" + id + ", hullId:" + id + ", weaponGroups:[" + groups + "]}");
    }
    write("hulls/ship_data.csv", rows);
    write("weapons/weapon_data.csv", rows);
}

void loadMods(benchmark::State& state, int count)
{
    TestGame game;
    for (int mod = 0; mod < count; ++mod)
        addBenchMod(game, "mod" + QByteArray::number(mod));
    repeatCommand(state, "catalog --game {}", {game.root()});
}

} // namespace

void addGameRows()
{
    addRow({.title = "`import`, a 14 MB save", .repetitions = 3},
           [](benchmark::State& state) { importSave(state, 14, false); });
    addRow({.title = "`import`, a 140 MB save, zipped", .repetitions = 3},
           [](benchmark::State& state) { importSave(state, 140, true); });
    addRow({.title = "Listing the fleets of a 14 MB save", .repetitions = 3}, listFleets);
    for (const int mods : {10, 100}) {
        addRow({.title = "`catalog`, " + std::to_string(mods) + " mods", .repetitions = 3},
               [mods](benchmark::State& state) { loadMods(state, mods); });
    }
}

} // namespace echelon::test
