#include "core/io/scenario_file.h"
#include "core/model/ship_fields.h"

namespace echelon {
namespace {

struct ShipWriter {
    bool isOnRoster = false;

    template <class Owner>
    struct Walk {
        const ShipWriter& writer;
        const Owner& owner;
        const Owner& usual;
        JsonOut& json;

        template <class Value>
        void field(std::string_view key, Value Owner::*member, FieldRule rule)
        {
            const FieldPresence least =
                writer.isOnRoster ? FieldPresence::OnRoster : FieldPresence::AlwaysWritten;
            if (rule.presence >= least || owner.*member != usual.*member)
                json[std::string(key)] = rule.isNegated ? JsonOut(true) : writer.toJson(owner.*member);
        }

        template <class Part>
        void part(Part Owner::*member)
        {
            Walk<Part> inner{writer, owner.*member, usual.*member, json};
            walkFields(inner, FieldsOf<Part>());
        }
    };

    static JsonOut toJson(double number) { return jsonNumber(number); }
    static JsonOut toJson(Vec2 point) { return JsonOut::array({jsonNumber(point.x), jsonNumber(point.y)}); }

    template <class Value>
    JsonOut toJson(const std::optional<Value>& value) const
    {
        return value ? toJson(*value) : JsonOut();
    }

    template <class Item>
    JsonOut toJson(const std::vector<Item>& items) const
    {
        return jsonList(items, [&](const Item& item) { return toJson(item); });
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
    JsonOut toJson(const Value& value) const
    {
        if constexpr (HasFields<Value>) {
            JsonOut object = JsonOut::object();
            const Value usualValue = usualFor(value);
            Walk<Value> inner{*this, value, usualValue, object};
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

JsonOut shipJson(const ShipSpec& ship, bool isOnRoster)
{
    return ShipWriter{isOnRoster}.toJson(ship);
}

} // namespace echelon
