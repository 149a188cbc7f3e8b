#include "core/io/built_in.h"

#include "core/base/find.h"
#include "core/io/design_file.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

namespace echelon {
namespace {

class BuiltIn {
    Q_DECLARE_TR_FUNCTIONS(BuiltIn)
};

} // namespace

const std::vector<ShipSpec>& builtInHulls()
{
    static const std::vector<ShipSpec> hulls = [] {
        JsonFile file(QStringLiteral(":/hulls.json"));
        auto patterns = file.root().object().list("hulls", maxShips, readShip);
        for (ShipSpec& pattern : patterns)
            pattern.hull = pattern.id;
        return patterns;
    }();
    return hulls;
}

std::vector<EnemyFleet> builtInEnemies()
{
    const auto fleet = [](const QString& name, Personality personality,
                          std::initializer_list<std::pair<std::string_view, int>> hullsAndCounts) {
        EnemyFleet enemy{name};
        for (const auto& [hull, count] : hullsAndCounts)
            enemy.ships.insert(enemy.ships.end(), count, *findBy(builtInHulls(), &ShipSpec::hull, hull));
        for (int number = 0; ShipSpec & ship : enemy.ships) {
            ship.id = "enemy-" + std::to_string(++number);
            ship.flagship = number == 1;
            ship.personality = personality;
        }
        return enemy;
    };
    return {
        fleet(BuiltIn::tr("Raiders"), Personality::Aggressive,
              {{"pike_destroyer", 2},
               {"barb_missile_frigate", 2},
               {"picket_frigate", 3},
               {"swift_interceptor", 3}}),
        fleet(BuiltIn::tr("Patrol"), Personality::Steady,
              {{"line_cruiser", 2},
               {"sabre_fast_cruiser", 1},
               {"pike_destroyer", 3},
               {"roost_light_carrier", 1},
               {"picket_frigate", 4}}),
        fleet(BuiltIn::tr("Carrier Group"), Personality::Cautious,
              {{"citadel_fleet_carrier", 1},
               {"rookery_carrier", 2},
               {"line_cruiser", 2},
               {"quiver_missile_destroyer", 2},
               {"pike_destroyer", 2},
               {"picket_frigate", 3}}),
        fleet(BuiltIn::tr("Battle Fleet"), Personality::Steady,
              {{"rampart_battleship", 1},
               {"regent_battlecruiser", 1},
               {"line_cruiser", 3},
               {"volley_missile_cruiser", 1},
               {"rookery_carrier", 1},
               {"pike_destroyer", 4},
               {"picket_frigate", 4}}),
    };
}

Design exampleDesign()
{
    return loadDesign(QStringLiteral(":/examples/vanguard.formation.json")).design;
}

Design lessonDesign(Lesson lesson)
{
    return loadDesign(QStringLiteral(":/examples/%1.formation.json").arg(toQString(keyOf(lesson)))).design;
}

} // namespace echelon
