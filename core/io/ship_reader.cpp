#include "core/io/ship_reader.h"

namespace echelon {
namespace {

class ShipReader {
    Q_DECLARE_TR_FUNCTIONS(ShipReader)

public:
    explicit ShipReader(BadFigures badFigures)
        : m_keepsAny(badFigures == BadFigures::Keep)
    {
    }

    ShipSpec ship(const JsonValue& value) const
    {
        JsonObject object = value.object();
        const auto manual = object.find("manual");
        ShipSpec ship{
            .id = object.at("id").text(),
            .name = object.text("name"),
            .hull = object.text("hull"),
            .size = object.at("size").choice<HullSize>(),
            .flagship = object.flag("flagship"),
            .standIn = object.flag("standIn"),
            .lost = object.flag("lost"),
            .weapons = object.list("weapons", maxWeaponsPerShip,
                                   [this](const JsonValue& item) { return weapon(item); }),
            .fighterWings = object.list("fighterWings", maxFighterWingsPerShip,
                                        [this](const JsonValue& item) { return fighterWing(item); }),
            .manual = manual ? std::optional(manualHull(*manual)) : std::nullopt,
        };
        if (ship.id.empty())
            object.at("id").fail(tr("an id cannot be empty"));
        for (const Figure figure : allOf<Figure>()) {
            double& number = ship.figures.*figureFields[figure].member;
            number = object.number(keyOf(figure), allowed(figureFields[figure].limits), number);
        }
        ship.unknownKeys = object.finish();
        return ship;
    }

private:
    Limits allowed(Limits limits) const { return m_keepsAny ? anyNumber : limits; }

    std::optional<int> count(JsonObject& object, std::string_view key, int least, int most) const
    {
        const auto value = object.find(key);
        if (!value)
            return std::nullopt;
        return m_keepsAny ? value->wholeNumber(-largestWhole, largestWhole) : value->wholeNumber(least, most);
    }

    Weapon weapon(const JsonValue& value) const
    {
        JsonObject object = value.object();
        const auto reload = object.find("reload");
        return {
            .type = object.at("type").choice<WeaponType>(),
            .range = object.number("range", allowed(weaponRangeLimits), 0),
            .ammo = count(object, "ammo", 0, maxAmmo),
            .pointDefence = object.flag("pd"),
            .reload = reload ? std::optional(reload->number(allowed(reloadLimits))) : std::nullopt,
            .unknownKeys = object.finish(),
        };
    }

    FighterWing fighterWing(const JsonValue& value) const
    {
        const FighterWing usual;
        JsonObject object = value.object();
        return {.count = count(object, "count", 1, maxFightersPerWing).value_or(usual.count),
                .quickness = object.number("quickness", allowed(quicknessLimits), usual.quickness),
                .missiles = count(object, "missiles", 0, maxAmmo).value_or(usual.missiles),
                .hasGuns = !object.flag("noGuns"),
                .unknownKeys = object.finish()};
    }

    ManualHull manualHull(const JsonValue& value) const
    {
        JsonObject object = value.object();
        ManualHull hull{.hasThrusters = object.flag("thrusters"), .hasLongRam = object.flag("longRam")};
        for (const ManualField& field : manualFields)
            hull.*field.member = object.number(field.key, allowed(field.limits), hull.*field.member);
        hull.unknownKeys = object.finish();
        return hull;
    }

    bool m_keepsAny;
};

} // namespace

ShipSpec readShipSpec(const JsonValue& value, BadFigures badFigures)
{
    return ShipReader(badFigures).ship(value);
}

} // namespace echelon
