#include "widgets/enemies/enemy_text.h"

#include "core/text/names.h"

namespace echelon {

double EnemyText::dpOf(const std::vector<ShipSpec>& ships)
{
    double total = 0;
    for (const ShipSpec& ship : ships)
        total += ship.dp;
    return total;
}

QString EnemyText::dp(const std::vector<ShipSpec>& ships)
{
    return Names::whole(dpOf(ships));
}

QString EnemyText::title(const EnemyFleet& enemy)
{
    return tr("%1, %2 DP").arg(enemy.name, dp(enemy.ships));
}

} // namespace echelon
