#include "core/traces/trace_file.h"

#include "core/io/design_file.h"
#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/io/utf8.h"

namespace echelon {
namespace {

class TraceReader {
    Q_DECLARE_TR_FUNCTIONS(TraceReader)

public:
    Trace trace(const JsonValue& value)
    {
        constexpr int maxFrames = 1'000'000;
        constexpr Limits frameSeconds{0, 3600};

        JsonObject object = value.object();
        Trace read{.design = readDesign(object.at("design"))};
        for (const ShipSpec& ship : read.design.fleet)
            m_indexById.emplace(ship.id, static_cast<ShipIndex>(m_indexById.size()));
        read.hostiles = object.list("hostiles", maxShips, [&](const JsonValue& id) {
            if (!m_indexById.emplace(id.text(), static_cast<ShipIndex>(m_indexById.size())).second)
                id.fail(tr("the id \"%1\" belongs to an earlier ship too").arg(toQString(id.text())));
            return ShipSpec{.id = id.text()};
        });
        read.frameSeconds = object.at("dt").number(frameSeconds);
        for (const JsonValue& item : object.at("frames").items(maxFrames))
            read.frames.push_back(frame(item));
        object.finish();
        return read;
    }

private:
    ShipIndex indexOf(const ShipId& id, const JsonValue& place) const
    {
        const auto found = m_indexById.find(id);
        if (found == m_indexById.end())
            place.fail(tr("\"%1\" is neither in the fleet nor among the hostiles").arg(toQString(id)));
        return found->second;
    }

    static Keys keys(const JsonValue& value)
    {
        const std::string key = value.text();
        for (WingIndex wing = 0; wing < wingCount; ++wing) {
            if (sameKey(key, 'W' + std::to_string(wing + 1)))
                return {.wing = wing};
        }
        if (!key.empty() && !sameKey(key, "toggle"))
            value.fail(tr("expected W1 to W9 or toggle, but found \"%1\"").arg(toQString(key)));
        return {.toggle = !key.empty()};
    }

    TraceFrame frame(const JsonValue& value) const
    {
        JsonObject object = value.object();
        TraceFrame read;
        if (const auto press = object.find("press"))
            read.keys = keys(*press);
        for (const auto& [id, state] : object.at("ships").object().members())
            read.ships.push_back(ship(indexOf(id, state), state));
        object.finish();
        return read;
    }

    TracedShip ship(ShipIndex index, const JsonValue& value) const
    {
        constexpr Limits coordinate{-1e9, 1e9};
        constexpr Limits angle{-36'000, 36'000};
        constexpr Limits share{0, 1};

        JsonObject object = value.object();
        const std::string target = object.text("target");
        TracedShip read{
            .ship = index,
            .position = {object.number("x", coordinate, 0), object.number("y", coordinate, 0)},
            .velocity = {object.number("vx", coordinate, 0), object.number("vy", coordinate, 0)},
            .facing = object.number("facing", angle, 0),
            .threat = object.choice("enemies", Threat::None),
            .isDead = object.flag("dead"),
            .flux = object.number("flux", share, 0),
            .hardFlux = object.number("hardFlux", share, 0),
            .target = target.empty() ? noShip : indexOf(target, object.at("target")),
        };
        const auto ammo = object.items("ammo", maxWeaponsPerShip);
        const auto cooldowns = object.items("cooldown", maxWeaponsPerShip);
        read.weapons.resize(std::max(ammo.size(), cooldowns.size()));
        for (std::size_t weapon = 0; weapon < ammo.size(); ++weapon)
            read.weapons[weapon].ammo = ammo[weapon].wholeNumber(0, std::numeric_limits<int>::max());
        for (std::size_t weapon = 0; weapon < cooldowns.size(); ++weapon)
            read.weapons[weapon].cooldown = cooldowns[weapon].number({0, coordinate.most});
        object.finish();
        return read;
    }

    std::unordered_map<ShipId, ShipIndex> m_indexById;
};

void addCommands(JsonOut& entry, const char* key, CommandSet commands)
{
    for (const Command command : allOf<Command>()) {
        if (commands.has(command))
            entry[key].push_back(keyOf(command));
    }
}

JsonOut commandsJson(const Orders& orders)
{
    JsonOut entry = JsonOut::object();
    addCommands(entry, "give", orders.given);
    addCommands(entry, "block", orders.blocked);
    return entry;
}

} // namespace

LoadedTrace loadTrace(const QString& path)
{
    JsonFile file(path);
    return {.trace = TraceReader().trace(file.root()), .warnings = file.warnings()};
}

JsonOut ordersJson(const World& world, const Controller& controller, std::span<const Orders> orders)
{
    std::map<ShipId, JsonOut> byId;
    const auto entryOf = [&](ShipIndex ship) -> JsonOut& {
        return byId.try_emplace(world[ship].spec->id, commandsJson(orders[ship])).first->second;
    };
    for (const SlotShip& slotShip : controller.slotShips()) {
        if (!world[slotShip.ship].isAlive())
            continue;
        JsonOut& entry = entryOf(slotShip.ship);
        entry["slot"] = {slotShip.slot->cell.row, slotShip.slot->cell.col};
        entry["inLeash"] = slotShip.keeper.isInLeash();
        if (slotShip.isWaiting())
            entry["waiting"] = true;
    }
    for (const Escort& escort : controller.escorts()) {
        if (!escort.isSteered(world))
            continue;
        const Orders& given = orders[escort.binding().ship];
        JsonOut& entry = entryOf(escort.binding().ship);
        entry["inLeash"] = escort.keeper().isInLeash();
        if (escort.hasStates())
            entry["state"] = keyOf(escort.state());
        if (escort.target() != noShip)
            entry["target"] = world[escort.target()].spec->id;
        if (given.holdMissiles)
            entry["holdMissiles"] = true;
        if (given.fighters)
            entry["fighters"] = keyOf(*given.fighters);
    }
    return JsonOut::object_t(byId.begin(), byId.end());
}

} // namespace echelon
