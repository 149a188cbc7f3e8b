#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/install_options.h"
#include "core/catalog/catalog.h"
#include "core/io/json_writer.h"
#include "core/text/names.h"

namespace echelon::cli {
namespace {

struct CatalogCall {
    InstallOptions game;
    QString mod;
    bool asJson = false;
};

std::string sourceKey(const QString& mod)
{
    return mod.isEmpty() ? "core" : mod.toStdString();
}

std::string_view sizeKey(const CatalogHull& hull)
{
    return hull.size ? keyOf(*hull.size) : "FIGHTER";
}

JsonOut catalogHullJson(const ById<CatalogHull>::value_type& entry)
{
    const CatalogHull& hull = entry.second;
    JsonOut json{{"mod", sourceKey(hull.mod)}, {"id", hull.id}, {"name", hull.name}, {"size", sizeKey(hull)}};
    for (const Figure figure : allOf<Figure>())
        json[std::string(keyOf(figure))] = jsonNumber(hull.figures.*figureFields[figure].member);
    json["fighterBays"] = hull.fighterBays;
    return json;
}

JsonOut catalogWeaponJson(const ById<CatalogWeapon>::value_type& entry)
{
    const Weapon& weapon = entry.second.weapon;
    return {{"mod", sourceKey(entry.second.mod)},
            {"id", entry.first},
            {"type", keyOf(weapon.type)},
            {"range", jsonNumber(weapon.range)},
            {"ammo", weapon.ammo ? JsonOut(*weapon.ammo) : JsonOut()},
            {"pd", weapon.pointDefence}};
}

JsonOut catalogModJson(const ModInfo& mod)
{
    return {{"id", mod.id.toStdString()},
            {"name", mod.name.toStdString()},
            {"version", mod.version.toStdString()},
            {"author", mod.author.toStdString()}};
}

void printCatalog(const Catalog& catalog)
{
    const auto printRow = [](std::string_view id, std::string_view kind, const QString& mod,
                             const QString& rest) {
        Console::print(QStringLiteral("  %1 %2 %3 %4")
                           .arg(toQString(id).leftJustified(40), toQString(kind).leftJustified(12),
                                toQString(sourceKey(mod)).leftJustified(24), rest));
    };
    Console::print(Console::tr("Hulls: %1").arg(catalog.hulls.size()));
    for (const auto& [id, hull] : catalog.hulls)
        printRow(id, sizeKey(hull), hull.mod, toQString(hull.name));
    Console::print(Console::tr("Weapons: %1").arg(catalog.weapons.size()));
    for (const auto& [id, entry] : catalog.weapons)
        printRow(id, keyOf(entry.weapon.type), entry.mod, Console::tr("range %1").arg(entry.weapon.range));
}

ExitCode listCatalog(const CatalogCall& call)
{
    if (call.game.isGiven() == !call.mod.isEmpty())
        throw WrongCall{Console::tr("give either --game DIR or --mod DIR")};
    const Catalog catalog = call.mod.isEmpty() ? loadCatalog(call.game.install()) : loadModCatalog(call.mod);
    for (const FileMessage& warning : catalog.warnings)
        Console::tell({Severity::Warning, warning});
    if (call.asJson) {
        Console::printJson({{"mods", jsonList(catalog.mods, catalogModJson)},
                            {"hulls", jsonList(catalog.hulls, catalogHullJson)},
                            {"weapons", jsonList(catalog.weapons, catalogWeaponJson)}});
    } else {
        printCatalog(catalog);
    }
    return ExitCode::Success;
}

} // namespace

Command catalogCommand()
{
    const auto call = std::make_shared<CatalogCall>();
    return {"catalog", Console::tr("List the hulls and weapons of the game and its enabled mods"),
            call->game.after({textOption("--mod", "DIR", Console::tr("Read this one mod alone"), call->mod),
                              jsonOption(call->asJson)}),
            [call] { return listCatalog(*call); }};
}

} // namespace echelon::cli
