#include "core/io/ship_reader.h"

#include "core/model/ship_fields.h"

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
        if (object.at("id").text().empty())
            object.at("id").fail(tr("an id cannot be empty"));
        // The usual figures depend on the size.
        ShipSpec ship{.size = object.at("size").choice<HullSize>()};
        readObject(value, ship, ship.size);
        return ship;
    }

private:
    template <class Owner>
    struct Walk {
        const ShipReader& reader;
        JsonObject& object;
        Owner& owner;
        HullSize size;

        template <class Value>
        void field(std::string_view key, Value Owner::*member, FieldRule rule)
        {
            const auto value = rule.presence == FieldPresence::Required ? object.at(key) : object.find(key);
            if (!value)
                return;
            if constexpr (std::is_same_v<Value, bool>)
                owner.*member = value->boolean() != rule.isNegated;
            else
                reader.read(*value, owner.*member, rule.limits, size);
        }

        template <class Part>
        void part(Part Owner::*member)
        {
            Walk<Part> inner{reader, object, owner.*member, size};
            walkFields(inner, FieldsOf<Part>());
        }
    };

    template <class Value>
    void readObject(const JsonValue& json, Value& value, HullSize size) const
    {
        if constexpr (std::is_same_v<Value, HullFigures>)
            value = medianFigures(size);
        else
            value = usualFor(value);
        JsonObject object = json.object();
        Walk<Value> walk{*this, object, value, size};
        walkFields(walk, FieldsOf<Value>());
        [[maybe_unused]] UnknownKeys unknown = object.finish();
        if constexpr (requires { value.unknownKeys; })
            value.unknownKeys = std::move(unknown);
    }

    template <class Value>
    void read(const JsonValue& json, std::optional<Value>& value, Limits limits, HullSize size) const
    {
        read(json, value.emplace(), limits, size);
    }

    template <class Item>
    void read(const JsonValue& json, std::vector<Item>& items, Limits limits, HullSize size) const
    {
        for (const JsonValue& item : json.items(static_cast<int>(limits.most)))
            read(item, items.emplace_back(), {}, size);
    }

    template <class Enum>
    void read(const JsonValue& json, EnumSet<Enum>& set, Limits /*limits*/, HullSize /*size*/) const
    {
        for (const JsonValue& item : json.items(countOf<Enum>()))
            set.add(item.choice<Enum>());
    }

    template <class Value>
    void read(const JsonValue& json, Value& value, Limits limits, HullSize size) const
    {
        if constexpr (HasFields<Value>)
            readObject(json, value, size);
        else if constexpr (std::is_enum_v<Value>)
            value = json.choice<Value>();
        else if constexpr (std::is_same_v<Value, double>)
            value = json.number(m_keepsAny ? anyNumber : limits);
        else if constexpr (std::is_same_v<Value, int>)
            value = wholeNumber(json, m_keepsAny ? Limits{-largestWhole, largestWhole} : limits);
        else if constexpr (std::is_same_v<Value, Vec2>)
            value = point(json);
        else
            value = json.text();
    }

    static int wholeNumber(const JsonValue& json, Limits limits)
    {
        return json.wholeNumber(static_cast<int>(limits.least), static_cast<int>(limits.most));
    }

    static Vec2 point(const JsonValue& json)
    {
        const std::vector<JsonValue> pair = json.items(2);
        if (pair.size() != 2)
            json.fail(tr("a point has two numbers, as in [10, -5]"));
        return {pair[0].number(field::offsetLimits), pair[1].number(field::offsetLimits)};
    }

    bool m_keepsAny;
};

} // namespace

ShipSpec readShipSpec(const JsonValue& value, BadFigures badFigures)
{
    return ShipReader(badFigures).ship(value);
}

} // namespace echelon
