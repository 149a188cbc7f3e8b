#include "core/catalog/effect_table.h"

#include "core/io/ship_reader.h"

namespace echelon {
namespace {

constexpr int maxEffectItems = 1000;

EnumSet<Stat> statsOf(JsonObject& row)
{
    EnumSet<Stat> stats;
    for (const JsonValue& item : row.items("on", maxEffectItems)) {
        std::vector<Stat> named;
        if (item.text() == "handling")
            named = {Stat::Acceleration, Stat::Deceleration, Stat::MaxTurnRate, Stat::TurnAcceleration};
        else if (item.text() == "flux")
            named = {Stat::FluxCapacity, Stat::FluxDissipation};
        else
            named = {item.choice<Stat>()};
        for (const Stat stat : named)
            stats.add(stat);
    }
    return stats;
}

Circumstances circumstancesAt(JsonObject& row, std::string_view key)
{
    Circumstances set;
    for (const JsonValue& item : row.items(key, maxEffectItems))
        set.add(item.choice<Circumstance>());
    return set;
}

EnumTable<HullSize, double> amountBySize(const JsonValue& value)
{
    EnumTable<HullSize, double> amounts;
    for (std::size_t size = 0; double& amount : amounts.values)
        amount = (value.isList() ? value.items(countOf<HullSize>()).at(size++) : value).number(anyNumber);
    return amounts;
}

EffectRow readEffectRow(const JsonValue& value)
{
    JsonObject object = value.object();
    EffectRow row{.required = circumstancesAt(object, "if"),
                  .excluded = circumstancesAt(object, "unless"),
                  .stats = statsOf(object),
                  .scale = object.choice("per", EffectScale::Once),
                  .mostScale = object.number("upTo", anyNumber, anyNumber.most),
                  .cap = object.number("cap", anyNumber, anyNumber.most)};
    for (const EffectSource source : allOf<EffectSource>()) {
        if (const auto id = object.find(keyOf(source))) {
            row.source = source;
            row.id = id->text();
        }
    }
    for (const Modifier::Kind kind : allOf<Modifier::Kind>()) {
        if (const auto amount = object.find(keyOf(kind))) {
            row.kind = kind;
            row.amount = amountBySize(*amount);
        }
    }
    if (const auto ability = object.find("gives"))
        row.ability = ability->choice<Ability>();
    if (const auto past = object.find("past"))
        row.past = past->number(anyNumber);
    if (const UnknownKeys mistyped = object.finish(); !mistyped.empty())
        value.fail(QString::fromStdString(mistyped));
    return row;
}

} // namespace

const std::vector<EffectRow>& effectTable()
{
    static const std::vector<EffectRow> rows = JsonFile(QStringLiteral(":/effects.json"))
                                                   .root()
                                                   .object()
                                                   .list("effects", maxEffectItems, readEffectRow);
    return rows;
}

} // namespace echelon
