#include "core/planning/tuning_space.h"

#include "core/analysis/drill.h"
#include "core/base/find.h"
#include "core/sim/deployment.h"

namespace echelon {
namespace {

/// `postings.size()` if none matches.
template <class Field, class Value>
std::size_t slotWith(const std::vector<Posting>& postings, Field field, const Value& value)
{
    return std::ranges::find(postings, value, field) - postings.begin();
}

Cell drawNeighbour(Cell cell, Random& random)
{
    const auto drawn = static_cast<int>(random.below(9));
    return {cell.row + drawn / 3 - 1, cell.col + drawn % 3 - 1};
}

} // namespace

TuningSpace::TuningSpace(const Design& design, const TuningLimits& limits, RuleSet rules)
    : m_deployed(withDeployedShipsOnly(design, rules))
    , m_limits(limits)
    , m_rules(rules)
    , m_given{.spacing = design.spacing}
{
    const World world(m_deployed.fleet);
    const Binder binder(m_deployed, rules);
    // A drill that no one leads says nothing about an arrangement.
    const bool isLed = !leaderlessWing(m_deployed, rules);
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        const std::vector<SlotBinding> bindings = binder.bindWing(world, wing);
        // An admiral stays, since the wing may be built around it. So does a slot that binds no one.
        const auto isLoose = [&](const SlotBinding& binding) {
            return isLed && binding.ship != noShip && !binding.slot->isAdmiral &&
                   !contains(limits.pinnedShips, m_deployed.fleet[binding.ship].id) &&
                   !contains(limits.pinnedCells, WingCell{wing, binding.slot->cell});
        };
        const auto maySwap = [&](const SlotBinding& a, const SlotBinding& b) {
            return &a != &b && isLoose(b) && a.slot->occupant.isNamed() && b.slot->occupant.isNamed() &&
                   m_deployed.fleet[a.ship].size == m_deployed.fleet[b.ship].size;
        };
        for (std::size_t slot = 0; slot < bindings.size(); ++slot) {
            m_given.wings[wing].push_back({bindings[slot].slot->cell, bindings[slot].ship});
            if (!isLoose(bindings[slot]))
                continue;
            LooseSlot loose{wing, slot};
            for (std::size_t other = 0; other < bindings.size(); ++other) {
                if (maySwap(bindings[slot], bindings[other]))
                    loose.partners.push_back(other);
            }
            if (limits.isFree || !loose.partners.empty())
                m_looseSlots.push_back(std::move(loose));
        }
    }
}

Design TuningSpace::arranged(Design design, const Arrangement& arrangement) const
{
    design.spacing = arrangement.spacing;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        std::vector<Slot>& slots = design.wings[wing].slots;
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            const auto& [cell, ship] = arrangement.wings[wing][slot];
            slots[slot].cell = cell;
            if (slots[slot].occupant.isNamed() && ship != noShip)
                slots[slot].occupant.shipId = m_deployed.fleet[ship].id;
        }
        design.wings[wing].sortSlots();
    }
    return design;
}

Move TuningSpace::drawMove(const Arrangement& arrangement, Random& random) const
{
    constexpr double shiftShare = 0.6;

    const LooseSlot& loose = m_looseSlots[random.below(m_looseSlots.size())];
    if (m_limits.isFree && (loose.partners.empty() || random.next() < shiftShare))
        return drawShift(arrangement, loose, random);
    return drawSwap(arrangement, loose, random);
}

std::vector<Arrangement> TuningSpace::respaced(const Arrangement& arrangement) const
{
    // The even changes come first, for a caller that cannot afford them all.
    constexpr std::array<std::pair<int, int>, 9> changes{
        {{0, 0}, {-1, -1}, {1, 1}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}, {1, -1}, {-1, 1}}};

    std::vector<Arrangement> arrangements(changes.size(), arrangement);
    for (std::size_t index = 0; index < changes.size(); ++index)
        arrangements[index].spacing = spacingAt(changes[index].first, changes[index].second);
    return arrangements;
}

Spacing TuningSpace::spacingAt(int columnQuarters, int rowQuarters) const
{
    const auto changed = [&](int spacing, int quarters) {
        return m_limits.isFree ? std::clamp(spacing + quarters * (spacing / 4), minSpacing, maxSpacing)
                               : spacing;
    };
    return {changed(m_given.spacing.column, columnQuarters), changed(m_given.spacing.row, rowQuarters)};
}

const TuningSpace::LooseSlot* TuningSpace::looseSlot(WingIndex wing, std::size_t slot) const
{
    const auto key = [](const LooseSlot& loose) { return std::pair(loose.wing, loose.slot); };
    const auto found = std::ranges::lower_bound(m_looseSlots, std::pair(wing, slot), {}, key);
    return found != m_looseSlots.end() && key(*found) == std::pair(wing, slot) ? &*found : nullptr;
}

// Now and then the two ships trade places in every wing. That keeps the paths, and changes who flies them.
Move TuningSpace::drawSwap(const Arrangement& arrangement, const LooseSlot& loose, Random& random) const
{
    constexpr double everywhereShare = 0.15;

    const ShipIndex ship = arrangement.wings[loose.wing][loose.slot].ship;
    const ShipIndex partner =
        arrangement.wings[loose.wing][loose.partners[random.below(loose.partners.size())]].ship;
    const bool isEverywhere = random.next() < everywhereShare;
    Move move;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        if (wing != loose.wing && !isEverywhere)
            continue;
        const std::vector<Posting>& postings = arrangement.wings[wing];
        const LooseSlot* first = looseSlot(wing, slotWith(postings, &Posting::ship, ship));
        const std::size_t second = slotWith(postings, &Posting::ship, partner);
        if (first && contains(first->partners, second)) {
            move.push_back({wing, first->slot, {postings[first->slot].cell, partner}});
            move.push_back({wing, second, {postings[second].cell, ship}});
        }
    }
    return move;
}

// A slot in the way takes the cell that was left, or else steps aside.
Move TuningSpace::drawShift(const Arrangement& arrangement, const LooseSlot& loose, Random& random) const
{
    const WingIndex wing = loose.wing;
    const std::vector<Posting>& postings = arrangement.wings[wing];
    const Cell left = postings[loose.slot].cell;
    const Cell target = drawNeighbour(m_given.wings[wing][loose.slot].cell, random);
    if (target == left || !mayStand(wing, loose.slot, target))
        return {};
    Move move;
    if (const std::size_t other = slotWith(postings, &Posting::cell, target); other < postings.size()) {
        Cell refuge = drawNeighbour(m_given.wings[wing][other].cell, random);
        if (findBy(postings, &Posting::cell, refuge))
            refuge = left;
        if (!looseSlot(wing, other) || !mayStand(wing, other, refuge))
            return {};
        move.push_back({wing, other, {refuge, postings[other].ship}});
    }
    move.push_back({wing, loose.slot, {target, postings[loose.slot].ship}});
    return keepsClassOrder(arrangement, move) ? move : Move();
}

bool TuningSpace::mayStand(WingIndex wing, std::size_t slot, Cell cell) const
{
    const Cell home = m_given.wings[wing][slot].cell;
    return cell == home ||
           (cell.isOnGrid() && cell != centreCell && std::abs(cell.row - home.row) <= 1 &&
            std::abs(cell.col - home.col) <= 1 && !contains(m_limits.pinnedCells, WingCell{wing, cell}));
}

// Class slots take their ships in the order of their cells, so each keeps its ship if that order holds.
bool TuningSpace::keepsClassOrder(const Arrangement& arrangement, const Move& move) const
{
    const WingIndex wing = move.front().wing;
    const std::vector<Slot>& slots = m_deployed.wings[wing].slots;
    EnumTable<HullSize, std::optional<Cell>> previous{};
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const std::optional<HullSize> shipClass = slots[slot].occupant.shipClass;
        if (!shipClass)
            continue;
        const Reposting* moved = findBy(move, &Reposting::slot, slot);
        const Cell cell = moved ? moved->posting.cell : arrangement.wings[wing][slot].cell;
        if (previous[*shipClass] && cell < *previous[*shipClass])
            return false;
        previous[*shipClass] = cell;
    }
    return true;
}

} // namespace echelon
