#include "app/cli/enemy_choice.h"

#include "app/cli/design_input.h"
#include "core/catalog/factions.h"
#include "core/io/built_in.h"
#include "core/io/utf8.h"
#include "core/saves/campaign_import.h"
#include "core/sim/enemy_fleet.h"

#include <QFileInfo>

namespace echelon::cli {
namespace {

/// One line for each fleet, numbered from 1.
QString listOfFleets(const std::vector<SavedFleet>& fleets, const std::vector<std::size_t>& listed)
{
    QString lines;
    for (const std::size_t index : listed) {
        const SavedFleet& fleet = fleets[index];
        lines +=
            u'\n' + Console::tr("%1: %2 (%3, in %4), ships: %5")
                        .arg(QString::number(index + 1), toQString(fleet.name), toQString(fleet.factionId),
                             toQString(fleet.system), QString::number(fleet.members.size()));
    }
    return lines;
}

const SavedFleet& fleetCalled(const std::vector<SavedFleet>& fleets, const QString& name)
{
    std::vector<std::size_t> all;
    std::vector<std::size_t> matches;
    for (std::size_t index = 0; index < fleets.size(); ++index) {
        all.push_back(index);
        if (name == QString::number(index + 1))
            return fleets[index];
        if (name.compare(toQString(fleets[index].name), Qt::CaseInsensitive) == 0)
            matches.push_back(index);
    }
    if (matches.size() == 1)
        return fleets[matches.front()];
    const QString cause =
        matches.empty() ? Console::tr("the save has no fleet \"%1\". Give a name or a number from these:")
                        : Console::tr("several fleets are called \"%1\". Give a number from these:");
    throw WrongCall{cause.arg(name) + listOfFleets(fleets, matches.empty() ? all : matches)};
}

} // namespace

std::vector<Option> EnemyChoice::after(std::vector<Option> options)
{
    options.insert(
        options.end(),
        {required(
             textOption("--against", "ENEMY",
                        Console::tr("Another design, a built-in fleet, a faction's or a variant's id with "
                                    "--game, or a fleet's name or number with --save"),
                        m_against)),
         numberOption("--dp", Console::tr("The size of a faction's fleet (default: that of yours)"), 1,
                      maxFactionFleetDp, m_dp),
         textOption("--save", "SAVE", Console::tr("The save that holds the enemy fleet"), m_save)});
    return m_install.after(std::move(options));
}

Catalog EnemyChoice::catalog() const
{
    Catalog loaded = loadCatalog(m_install.install());
    for (const FileMessage& warning : loaded.warnings)
        Console::tell({Severity::Warning, warning});
    return loaded;
}

std::vector<ShipSpec> EnemyChoice::fromSave() const
{
    if (!m_install.isGiven())
        throw WrongCall{Console::tr("--save needs --game, for the figures of its ships")};
    const SavedFleets saved = readSavedFleets(m_save);
    for (const FileMessage& warning : saved.warnings)
        Console::tell({Severity::Warning, warning});
    if (saved.fleets.empty())
        throw FileError({.file = m_save, .cause = Console::tr("holds no fleet but the player's")});
    std::vector<ShipSpec> ships = shipsOf(fleetCalled(saved.fleets, m_against), catalog());
    for (const ShipSpec& ship : ships) {
        if (ship.standIn)
            Console::tell({Severity::Warning,
                           {m_save, toQString(ship.label()),
                            Console::tr("the install lacks its hull, so its figures are guesses")}});
    }
    return ships;
}

/// A variant is repeated up to the DP, if that is given.
std::vector<ShipSpec> EnemyChoice::fromInstall(const Design& own, std::uint64_t seed) const
{
    const Catalog game = catalog();
    const std::string id = m_against.toStdString();
    std::vector<std::string_view> ids;
    for (const auto& [key, faction] : game.factions) {
        ids.emplace_back(key);
        if (!sameKey(key, id))
            continue;
        double ownDp = 0;
        for (const ShipSpec& ship : fleetAsEnemies(own))
            ownDp += ship.dp;
        const double dp = m_dp > 0 ? m_dp : std::clamp<double>(ownDp, 1, maxFactionFleetDp);
        return factionFleet(game, faction, qRound(dp), seed);
    }
    const auto variant = game.variants.find(id);
    if (variant == game.variants.end())
        refuseChoice(m_against, ids);
    return variantFleet(game, variant->second, m_dp);
}

std::vector<ShipSpec> EnemyChoice::ships(const Design& own, std::uint64_t seed) const
{
    const bool isFile = QFileInfo(m_against).isFile() || m_against.endsWith(u".json", Qt::CaseInsensitive);
    if (m_dp > 0 && (isFile || !m_save.isEmpty() || !m_install.isGiven()))
        throw WrongCall{Console::tr("--dp goes with --game, and a faction or a variant")};
    if (!m_save.isEmpty())
        return fromSave();
    if (isFile) {
        std::vector<ShipSpec> ships = fleetAsEnemies(loadChecked(m_against).design);
        if (ships.empty() || ships.size() > maxHostiles)
            throw FileError({.file = m_against,
                             .cause = Console::tr("expected from 1 to %1 deployed ships").arg(maxHostiles)});
        return ships;
    }
    QStringList names;
    for (const EnemyFleet& fleet : builtInEnemies()) {
        if (m_dp == 0 && m_against.compare(fleet.name, Qt::CaseInsensitive) == 0)
            return fleet.ships;
        names << fleet.name;
    }
    if (m_install.isGiven())
        return fromInstall(own, seed);
    throw WrongCall{
        Console::tr("\"%1\" is no design file and no built-in fleet (%2). A faction needs --game.")
            .arg(m_against, names.join(u", "))};
}

} // namespace echelon::cli
