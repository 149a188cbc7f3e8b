#include "core/io/ship_reader.h"

#include "core/base/find.h"
#include "core/model/ship_fields.h"

namespace echelon {
namespace {

/// Version 0.1.0 kept any other key as the player's own, whatever it held.
bool wasKnownToFirstRelease(std::string_view key)
{
    return contains(keyList("hull", "flagship", "standIn", "lost", "weapons", "fighterWings", "manual",
                            "type", "range", "ammo", "pd", "reload", "count", "quickness", "missiles",
                            "noGuns"),
                    key) ||
           fromKey<Figure>(key);
}

class ShipReader {
    Q_DECLARE_TR_FUNCTIONS(ShipReader)

public:
    ShipReader(BadFigures badFigures, bool mayHaveOwnKeys)
        : m_keepsAny(badFigures == BadFigures::Keep)
        , m_mayHaveOwnKeys(mayHaveOwnKeys)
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
        bool mayBeOwn; ///< A word or number of the wrong kind may be the player's own note.

        template <class Value>
        void field(std::string_view key, Value Owner::*member, FieldRule rule)
        {
            const auto value = rule.presence == FieldPresence::Required ? object.at(key) : object.find(key);
            if (!value)
                return;
            try {
                Value read = owner.*member;
                if constexpr (std::is_same_v<Value, bool>)
                    read = value->boolean() != rule.isNegated;
                else
                    reader.read(*value, read, rule.limits, size);
                owner.*member = std::move(read);
            } catch (const FileError&) {
                const bool isNote = value->isSingle() && !(std::is_arithmetic_v<Value> && value->isNumber());
                if (!mayBeOwn || !isNote || wasKnownToFirstRelease(key))
                    throw;
                object.setAside(key);
            }
        }

        template <class Part>
        void part(Part Owner::*member)
        {
            Walk<Part> inner{reader, object, owner.*member, size, mayBeOwn};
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
        constexpr bool isOld = std::is_same_v<Value, ShipSpec> || std::is_same_v<Value, Weapon> ||
                               std::is_same_v<Value, FighterWing>;
        Walk<Value> walk{*this, object, value, size, m_mayHaveOwnKeys && isOld};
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
    bool m_mayHaveOwnKeys;
};

} // namespace

ShipSpec readShipSpec(const JsonValue& value, BadFigures badFigures)
{
    return ShipReader(badFigures, !value.object().find("deployed")).ship(value);
}

} // namespace echelon
