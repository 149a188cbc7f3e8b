#include "app/cli/enemy_choice.h"

#include "app/cli/design_input.h"
#include "core/sim/enemy_fleet.h"

namespace echelon::cli {

std::vector<Option> EnemyChoice::after(std::vector<Option> options)
{
    options.push_back(required(textOption("--against", "ENEMY", Console::tr("Another design"), m_against)));
    return m_install.after(std::move(options));
}

std::vector<ShipSpec> EnemyChoice::ships(const Design& /*own*/, std::uint64_t /*seed*/) const
{
    std::vector<ShipSpec> ships = fleetAsEnemies(loadChecked(m_against).design);
    if (ships.empty())
        throw FileError({.file = m_against, .cause = Console::tr("no ship is deployed")});
    return ships;
}

} // namespace echelon::cli
