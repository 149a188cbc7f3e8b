#include "core/catalog/factions.h"

#include "core/catalog/outfitting.h"

#include <random>

namespace echelon {
namespace {

constexpr std::size_t usualMostShips = 30;
constexpr std::size_t mostFactionShips = 1000;

/// The ships of each size in one batch, before the random extra, by the doctrine's ship size.
constexpr std::array<EnumTable<HullSize, int>, 5> batchCounts{
    {{9, 4, 2, 0}, {7, 4, 2, 0}, {4, 3, 3, 0}, {1, 1, 1, 0}, {1, 1, 1, 1}}};

class FleetMuster {
public:
    FleetMuster(const Faction& faction, std::uint64_t seed)
        : m_faction(faction)
        , m_random(seed)
    {
    }

    std::vector<const FactionShip*> muster(double dp)
    {
        double shares = 0;
        for (const double share : m_faction.shares.values)
            shares += share;
        // Warships come last, and take what the others could not spend.
        for (const DoctrineKind kind : {DoctrineKind::Carrier, DoctrineKind::Phase})
            addBatches(kind, dp * m_faction.shares[kind] / shares);
        addBatches(DoctrineKind::Warship, dp - m_spent);
        while (spendTheRest(dp)) {
        }
        if (m_ships.empty())
            add(&*std::ranges::min_element(m_faction.ships, {}, &FactionShip::dp));
        std::ranges::stable_sort(m_ships, std::greater(), &FactionShip::dp);
        return m_ships;
    }

    Personality personality()
    {
        const bool isSwayed = m_faction.aggression == 4 && below(2) == 0;
        return isSwayed ? Personality::Reckless : m_faction.personality();
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }

    void add(const FactionShip* ship)
    {
        m_ships.push_back(ship);
        m_spent += ship->dp;
    }

    /// By weight. Null if none suits.
    const FactionShip* pick(auto suits)
    {
        constexpr std::size_t steps = 1 << 30;
        const FactionShip* picked = nullptr;
        double total = 0;
        for (const FactionShip& ship : m_faction.ships) {
            if (!suits(ship))
                continue;
            total += ship.weight;
            if (static_cast<double>(below(steps)) / steps * total < ship.weight)
                picked = &ship;
        }
        return picked;
    }

    /// Shuffled, so that a budget which ends within a batch still buys a mix.
    std::vector<HullSize> batch()
    {
        std::vector<HullSize> sizes;
        for (const HullSize size : allOf<HullSize>()) {
            std::size_t count = batchCounts.at(m_faction.shipSize - 1)[size] + below(4);
            if (size == HullSize::Capital && m_faction.shipSize < 5)
                count = std::min<std::size_t>(count, 1);
            sizes.insert(sizes.end(), count, size);
        }
        for (std::size_t left = sizes.size(); left > 1; --left)
            std::swap(sizes[left - 1], sizes[below(left)]);
        return sizes;
    }

    void addBatches(DoctrineKind kind, double budget)
    {
        const double end = m_spent + budget;
        for (std::size_t before = m_ships.size() + 1; before != m_ships.size();) {
            before = m_ships.size();
            for (const HullSize size : batch()) {
                const FactionShip* ship = pick([&](const FactionShip& offered) {
                    return offered.kind == kind && offered.size == size && m_spent + offered.dp <= end;
                });
                if (ship && m_ships.size() < usualMostShips)
                    add(ship);
            }
        }
    }

    /// A full fleet trades its cheapest ship for a dearer one, and grows only when that cannot be done.
    bool spendTheRest(double dp)
    {
        const double room = dp - m_spent;
        const auto isUsed = [&](const FactionShip& ship) { return m_faction.shares[ship.kind] > 0; };
        if (m_ships.size() >= usualMostShips) {
            const FactionShip*& cheapest = *std::ranges::min_element(m_ships, {}, &FactionShip::dp);
            const FactionShip* dearer = pick([&](const FactionShip& ship) {
                return ship.kind == cheapest->kind && ship.dp > cheapest->dp &&
                       ship.dp - cheapest->dp <= room;
            });
            if (dearer) {
                m_spent += dearer->dp - cheapest->dp;
                cheapest = dearer;
                return true;
            }
            if (room < dp / 20 || m_ships.size() == mostFactionShips)
                return false;
        }
        const FactionShip* ship =
            pick([&](const FactionShip& offered) { return isUsed(offered) && offered.dp <= room; });
        if (ship)
            add(ship);
        return ship != nullptr;
    }

    const Faction& m_faction;
    std::mt19937_64 m_random;
    std::vector<const FactionShip*> m_ships;
    double m_spent = 0;
};

} // namespace

std::vector<ShipSpec> factionFleet(const Catalog& catalog, const Faction& faction, int dp, std::uint64_t seed)
{
    FleetMuster muster(faction, seed);
    std::vector<ShipSpec> fleet;
    for (const FactionShip* picked : muster.muster(std::min(dp, maxFactionFleetDp))) {
        ShipSpec ship = outfitVariant(catalog, catalog.variants.at(picked->variantId));
        ship.id = "enemy-" + std::to_string(fleet.size() + 1);
        ship.flagship = fleet.empty();
        ship.personality = muster.personality();
        fleet.push_back(std::move(ship));
    }
    return fleet;
}

std::vector<ShipSpec> variantFleet(const Catalog& catalog, const StockVariant& variant, double dp)
{
    const ShipSpec ship = outfitVariant(catalog, variant);
    const double count = std::clamp<double>(dp / std::max(1.0, ship.dp), 1, mostFactionShips);
    std::vector<ShipSpec> fleet(static_cast<std::size_t>(count), ship);
    return fleet;
}

} // namespace echelon
