#include "core/io/scenario_file.h"
#include "core/model/ship_fields.h"

namespace echelon {
namespace {

template <class Owner>
struct FieldWriter {
    const Owner& owner;
    const Owner& usual;
    JsonOut& json;

    template <class Value>
    void field(std::string_view key, Value Owner::*member, FieldRule rule)
    {
        if (rule.presence != Presence::IfUnusual || owner.*member != usual.*member)
            json[std::string(key)] = rule.isNegated ? JsonOut(true) : toJson(owner.*member);
    }

    template <class Part>
    void part(Part Owner::*member)
    {
        FieldWriter<Part> inner{owner.*member, usual.*member, json};
        walkFields(inner, FieldsOf<Part>());
    }

    static JsonOut toJson(double number) { return jsonNumber(number); }
    static JsonOut toJson(Vec2 point) { return JsonOut::array({jsonNumber(point.x), jsonNumber(point.y)}); }

    template <class Value>
    static JsonOut toJson(const std::optional<Value>& value)
    {
        return value ? toJson(*value) : JsonOut();
    }

    template <class Item>
    static JsonOut toJson(const std::vector<Item>& items)
    {
        return jsonList(items, [](const Item& item) { return toJson(item); });
    }

    template <class Enum>
    static JsonOut toJson(const EnumSet<Enum>& set)
    {
        JsonOut list = JsonOut::array();
        for (const Enum value : allOf<Enum>()) {
            if (set.has(value))
                list.push_back(keyOf(value));
        }
        return list;
    }

    template <class Value>
    static JsonOut toJson(const Value& value)
    {
        if constexpr (HasFields<Value>) {
            JsonOut object = JsonOut::object();
            const Value usualValue = usualFor(value);
            FieldWriter<Value> inner{value, usualValue, object};
            walkFields(inner, FieldsOf<Value>());
            if constexpr (requires { value.unknownKeys; })
                object = withUnknownKeys(std::move(object), value.unknownKeys);
            return object;
        } else if constexpr (std::is_enum_v<Value>) {
            return keyOf(value);
        } else {
            return value;
        }
    }
};

} // namespace

JsonOut shipJson(const ShipSpec& ship)
{
    return FieldWriter<ShipSpec>::toJson(ship);
}

} // namespace echelon
