#include "core/model/fitting.h"

#include <algorithm>
#include <queue>
#include <set>

namespace echelon {
namespace {

enum class HullLikeness : std::uint8_t { Same, Skin, Other };

/// How badly a ship suits a wish. The fields are in order of weight.
struct Misfit {
    bool hasOtherRole = false;
    HullLikeness hull = HullLikeness::Same;
    int sizeGap = 0;

    auto operator<=>(const Misfit&) const = default;
};

/// The flagship's in a flagship's place, which goes before a twin's.
constexpr Misfit bestMisfit{.sizeGap = -1};

/// The game names a skin after its hull: "onslaught_xiv".
bool isSkinOf(std::string_view skin, std::string_view hull)
{
    return skin.size() > hull.size() && skin[hull.size()] == '_' && skin.starts_with(hull);
}

HullLikeness hullLikeness(const Wish& a, const Wish& b)
{
    if (a.size != b.size || a.hull.empty() || b.hull.empty())
        return HullLikeness::Other;
    if (a.hull == b.hull)
        return HullLikeness::Same;
    return isSkinOf(a.hull, b.hull) || isSkinOf(b.hull, a.hull) ? HullLikeness::Skin : HullLikeness::Other;
}

/// None if the ship will not do.
std::optional<Misfit> misfitOf(const Wish& wish, const Wish& ship)
{
    if (ship.isFlagship)
        return wish.isFlagship ? std::optional(bestMisfit) : std::nullopt;
    const Misfit misfit{wish.role != ship.role, hullLikeness(wish, ship),
                        std::abs(static_cast<int>(wish.size) - static_cast<int>(ship.size))};
    const bool isKin = wish.role != CombatRole::Civilian && staysBack(wish.role) == staysBack(ship.role) &&
                       misfit.sizeGap <= 1;
    if (misfit.hasOtherRole && misfit.hull != HullLikeness::Same && !isKin)
        return std::nullopt;
    return misfit;
}

struct FreeShip {
    const ShipSpec* ship = nullptr;
    Wish offers;
    bool isTaken = false;
};

struct ShipOffer {
    Misfit misfit;
    std::size_t ship = 0;
};

std::optional<ShipOffer> bestOffer(const Wish& wish, const std::vector<FreeShip>& ships)
{
    std::optional<ShipOffer> best;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        const auto misfit = ships[index].isTaken ? std::nullopt : misfitOf(wish, ships[index].offers);
        if (!misfit)
            continue;
        // Twins keep the fleet's order, so that a layout fitted to its own fleet is unchanged.
        const auto isStronger = [&] {
            return misfit->hull == HullLikeness::Other && ships[index].ship->dp > ships[best->ship].ship->dp;
        };
        if (!best || *misfit < best->misfit || (*misfit == best->misfit && isStronger()))
            best = ShipOffer{*misfit, index};
    }
    return best;
}

std::vector<FreeShip> shipsOnOffer(std::span<const ShipSpec* const> ships)
{
    std::vector<FreeShip> offered;
    for (const ShipSpec* ship : ships) {
        Wish offers = wishFor(*ship);
        const bool isWarship = ship->deployed && !ship->mothballed && offers.role != CombatRole::Civilian;
        if (!ship->lost && (isWarship || ship->flagship))
            offered.push_back({ship, std::move(offers)});
    }
    return offered;
}

} // namespace

Wish wishFor(const ShipSpec& ship)
{
    return {combatRoleOf(ship), ship.size, hullKey(ship.hull), ship.flagship};
}

std::optional<Wish> wishOf(const Slot& slot)
{
    if (!slot.vacancy || !slot.occupant.shipClass || slot.occupant.isNamed())
        return std::nullopt;
    return Wish{slot.vacancy->role, *slot.occupant.shipClass, hullKey(slot.vacancy->hull)};
}

void leaveOpen(Slot& slot, const Wish& wish)
{
    slot.occupant = {.shipClass = wish.size};
    slot.vacancy = Vacancy{wish.role, wish.hull};
    slot.isAdmiral = false;
}

std::string hullKey(std::string_view hull)
{
    constexpr std::string_view damaged = "_default_d"; // The game's id for a hull with D-mods.

    std::string key(hull);
    for (char& letter : key) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    while (key.ends_with(damaged))
        key.resize(key.size() - damaged.size());
    if (key.size() <= longestHullKey && key.find_first_not_of(hullKeyLetters) == std::string::npos)
        return key;

    std::uint32_t hash = 2166136261U; // FNV-1a
    for (const char letter : key)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return '#' + std::to_string(hash);
}

std::vector<const ShipSpec*> matchByRole(std::span<const Wish> wishes, std::span<const ShipSpec* const> ships)
{
    std::vector<FreeShip> offered = shipsOnOffer(ships);

    // The closest fits are settled first, so that no place takes a ship that suits another better.
    using Claim = std::pair<Misfit, std::size_t>;
    std::priority_queue<Claim, std::vector<Claim>, std::greater<>> claims;
    for (std::size_t index = 0; index < wishes.size(); ++index)
        claims.emplace(bestMisfit, index);

    std::vector<const ShipSpec*> matches(wishes.size());
    while (!claims.empty()) {
        const auto [hopedFor, index] = claims.top();
        claims.pop();
        const auto offer = bestOffer(wishes[index], offered);
        if (offer && offer->misfit == hopedFor) {
            offered[offer->ship].isTaken = true;
            matches[index] = offered[offer->ship].ship;
        } else if (offer) {
            claims.emplace(offer->misfit, index);
        }
    }
    return matches;
}

std::vector<const ShipSpec*> shipsFreeFor(const Design& design, const Wing& wing)
{
    std::set<std::string_view> busy;
    for (const Slot& slot : wing.slots)
        busy.insert(slot.occupant.shipId);
    for (const EscortGroup& group : design.escortGroups) {
        busy.insert(group.principalId);
        for (const EscortSlot& slot : group.slots)
            busy.insert(slot.occupant.shipId);
    }
    std::vector<const ShipSpec*> ships;
    for (const ShipSpec& ship : design.fleet) {
        if (!busy.contains(ship.id))
            ships.push_back(&ship);
    }
    return ships;
}

void fillOpenSlots(Design& design)
{
    for (Wing& wing : design.wings) {
        std::vector<Slot*> open;
        std::vector<Wish> wishes;
        for (Slot& slot : wing.slots) {
            if (auto wish = wishOf(slot)) {
                open.push_back(&slot);
                wishes.push_back(std::move(*wish));
            }
        }
        if (open.empty())
            continue;
        const auto matches = matchByRole(wishes, shipsFreeFor(design, wing));
        for (std::size_t index = 0; index < open.size(); ++index) {
            if (matches[index]) {
                open[index]->occupant = {.shipId = matches[index]->id};
                open[index]->vacancy.reset();
            }
        }
    }
}

int countOpenSlots(const Wing& wing)
{
    return static_cast<int>(
        std::ranges::count_if(wing.slots, [](const Slot& slot) { return wishOf(slot).has_value(); }));
}

} // namespace echelon
