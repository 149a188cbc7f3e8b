#include "core/io/built_in.h"

#include "core/io/design_file.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

namespace echelon {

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

Design exampleDesign()
{
    return loadDesign(QStringLiteral(":/examples/vanguard.formation.json")).design;
}

Design lessonDesign(Lesson lesson)
{
    return loadDesign(QStringLiteral(":/examples/%1.formation.json").arg(toQString(keyOf(lesson)))).design;
}

} // namespace echelon
