#include "core/model/ship_limits.h"

#include "core/model/ship_fields.h"

namespace echelon {
namespace {

template <class Owner>
struct FieldLimiter {
    Owner& owner;
    std::vector<ImpossibleFigure>& found;

    void field(std::string_view key, auto member, FieldRule rule) { limit(key, owner.*member, rule.limits); }
    void part(auto member) { limit({}, owner.*member, {}); }

    template <class Value>
    void limit(std::string_view key, std::optional<Value>& value, Limits limits)
    {
        if (value)
            limit(key, *value, limits);
    }

    template <class Item>
    void limit(std::string_view key, std::vector<Item>& items, Limits limits)
    {
        items.resize(std::min(items.size(), static_cast<std::size_t>(limits.most)));
        for (Item& item : items)
            limit(key, item, {});
    }

    void limit(std::string_view key, Vec2& point, Limits /*limits*/)
    {
        limit(key, point.x, field::offsetLimits);
        limit(key, point.y, field::offsetLimits);
    }

    template <class Value>
    void limit(std::string_view key, Value& value, Limits limits)
    {
        if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, int>) {
            if (value >= limits.least && value <= limits.most)
                return;
            found.push_back({key, static_cast<double>(value), limits, {}});
            value = static_cast<Value>(value > limits.most ? limits.most : limits.least);
        } else if constexpr (HasFields<Value>) {
            FieldLimiter<Value> inner{value, found};
            walkFields(inner, FieldsOf<Value>());
        }
    }
};

} // namespace

std::vector<ImpossibleFigure> bringWithinLimits(ShipSpec& ship)
{
    std::vector<ImpossibleFigure> found;
    FieldLimiter<ShipSpec>{ship, found}.limit({}, ship, {});
    for (ImpossibleFigure& figure : found)
        figure.ship = ship.id;
    return found;
}

} // namespace echelon
