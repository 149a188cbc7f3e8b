#include "core/planning/tuning_space.h"

#include "core/base/find.h"
#include "core/planning/shape_places.h"
#include "core/sim/deployment.h"

#include <bitset>

namespace echelon {
namespace {

bool isSymmetrical(const std::vector<Posting>& postings)
{
    std::bitset<allCells.size()> cells;
    std::bitset<allCells.size()> mirrors;
    for (const Posting& posting : postings) {
        cells[posting.cell.row * gridSize + posting.cell.col] = true;
        mirrors[posting.cell.row * gridSize + mirrored(posting.cell).col] = true;
    }
    return cells == mirrors;
}

/// A slot in the way takes the cell that is left.
void tradeCells(std::vector<Posting>& postings, Cell from, Cell to)
{
    for (Posting& posting : postings)
        posting.cell = posting.cell == from ? to : (posting.cell == to ? from : posting.cell);
}

/// A symmetrical wing does the same on its other side.
void moveEvenly(std::vector<Posting>& postings, Cell from, Cell to, bool staysSymmetrical)
{
    tradeCells(postings, from, to);
    if (staysSymmetrical && to.isOnGrid() && !isSymmetrical(postings))
        tradeCells(postings, mirrored(from), mirrored(to));
}

/// The commander flies at the centre, whichever slot names it.
int rowOf(ShipIndex ship, const std::vector<Posting>& postings, ShipIndex commander)
{
    return ship == commander ? centreCell.row : findBy(postings, &Posting::ship, ship)->cell.row;
}

std::vector<std::pair<ShipIndex, ShipIndex>>
supportsBehindGuns(const Design& design, const std::vector<Posting>& postings, ShipIndex commander)
{
    std::vector<ShipIndex> supports;
    std::vector<ShipIndex> guns;
    const auto add = [&](ShipIndex ship) {
        if (ship != noShip)
            (staysBack(combatRoleOf(design.fleet[ship])) ? supports : guns).push_back(ship);
    };
    add(commander);
    for (const Posting& posting : postings)
        add(posting.ship);

    std::vector<std::pair<ShipIndex, ShipIndex>> pairs;
    for (const ShipIndex support : supports) {
        for (const ShipIndex gun : guns) {
            if (rowOf(support, postings, commander) > rowOf(gun, postings, commander))
                pairs.emplace_back(support, gun);
        }
    }
    return pairs;
}

} // namespace

TuningSpace::TuningSpace(const Design& design, const TuningOptions& options)
    : m_deployed(withDeployedShipsOnly(design, options.rules))
    , m_options(options)
    , m_given{.spacing = design.spacing}
    , m_limits(m_deployed, options.rules)
{
    const World world(m_deployed.fleet);
    const Binder binder(m_deployed, options.rules);
    // A drill that no one leads says nothing about an arrangement.
    const bool isLed = !leaderlessWing(m_deployed, options.rules);
    // An admiral stays, since the wing may be built around it. So does a slot that binds no one.
    const auto isLoose = [&](const SlotBinding& binding) {
        return isLed && binding.ship != noShip && !binding.slot->isAdmiral && !binding.slot->isPinned;
    };
    const auto maySwap = [&](const SlotBinding& a, const SlotBinding& b) {
        const auto kindOf = [&](ShipIndex ship) {
            return std::pair(m_deployed.fleet[ship].size, combatRoleOf(m_deployed.fleet[ship]));
        };
        return &a != &b && isLoose(a) && isLoose(b) && a.slot->occupant.isNamed() &&
               b.slot->occupant.isNamed() && kindOf(a.ship) == kindOf(b.ship);
    };
    for (const WingIndex wing : design.usedWings()) {
        const std::vector<SlotBinding> bindings = binder.bindWing(world, wing);
        for (std::size_t slot = 0; slot < bindings.size(); ++slot) {
            const SlotBinding& binding = bindings[slot];
            m_given.wings[wing].push_back({binding.slot->cell, binding.ship, binding.slot->tightness});
            LooseSlot loose{wing, slot};
            for (std::size_t other = 0; other < bindings.size(); ++other) {
                if (maySwap(binding, bindings[other]))
                    loose.partners.push_back(other);
            }
            if (isLoose(binding) && (options.isFree || !loose.partners.empty()))
                m_looseSlots.push_back(std::move(loose));
        }
        m_isSymmetrical[wing] = isSymmetrical(m_given.wings[wing]);
        m_commanders[wing] = binder.commander(world, wing);
        m_behind[wing] = supportsBehindGuns(m_deployed, m_given.wings[wing], m_commanders[wing]);
    }
}

Design TuningSpace::arranged(Design design, const Arrangement& arrangement) const
{
    design.spacing = arrangement.spacing;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        std::vector<Slot>& slots = design.wings[wing].slots;
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            const Posting& posting = arrangement.wings[wing][slot];
            slots[slot].cell = posting.cell;
            if (slots[slot].occupant.isNamed() && posting.ship != noShip)
                slots[slot].occupant.shipId = m_deployed.fleet[posting.ship].id;
        }
        design.wings[wing].sortSlots();
    }
    return design;
}

std::vector<Spacing> TuningSpace::spacings() const
{
    constexpr int steps = 5; // To a quarter.
    constexpr std::array<std::pair<int, int>, 6> directions{
        {{1, 1}, {1, 0}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

    // Round numbers, and never past the quarter.
    const auto changed = [](int spacing, int step) {
        return std::clamp(spacing + spacing * step / (4 * steps) / 5 * 5, minSpacing, maxSpacing);
    };
    std::vector<Spacing> found{m_given.spacing};
    Arrangement tried = m_given;
    for (const auto& [column, row] : directions) {
        for (int step = m_options.isFree ? steps : 0; step > 0; --step) {
            tried.spacing = {changed(m_given.spacing.column, column * step),
                             changed(m_given.spacing.row, row * step)};
            if (!contains(found, tried.spacing) && allows(tried)) {
                found.push_back(tried.spacing);
                break;
            }
        }
    }
    return found;
}

bool TuningSpace::change(Arrangement& arrangement, Random& random) const
{
    // Most of the gain is in swaps, so a ship with many partners moves seldom.
    constexpr std::size_t partnersPerMove = 3;

    const LooseSlot& loose = m_looseSlots[random.below(m_looseSlots.size())];
    if (m_isKept[loose.wing])
        return false;
    std::vector<Posting>& postings = arrangement.wings[loose.wing];
    if (m_options.isFree && random.below(loose.partners.size() + partnersPerMove) < partnersPerMove) {
        moveSlot(postings, loose, random);
        return keepsShape(loose.wing, postings) && keepsClassOrder(loose.wing, postings) &&
               keepsSupportBehind(loose.wing, postings);
    }
    swapShips(arrangement, loose, random);
    for (WingIndex wing = 0; m_options.isFree && wing < wingCount; ++wing) {
        if (!keepsSupportBehind(wing, arrangement.wings[wing]))
            return false;
    }
    return true;
}

double TuningSpace::penalty(const Arrangement& arrangement) const
{
    constexpr double perSlot = 0.02;

    double total = 0;
    for (const LooseSlot& loose : m_looseSlots)
        total +=
            arrangement.wings[loose.wing][loose.slot] != m_given.wings[loose.wing][loose.slot] ? perSlot : 0;
    return total;
}

bool TuningSpace::allows(const Arrangement& arrangement) const
{
    return m_limits.allow(arrangement, [&] { return arranged(m_deployed, arrangement); });
}

int TuningSpace::workPerCheck() const
{
    constexpr int perPairOfShips = 25;

    const auto ships = static_cast<int>(m_deployed.fleet.size());
    return perPairOfShips * ships * ships;
}

std::optional<Objection> TuningSpace::objectionTo(const Arrangement& arrangement, const Workers& workers)
{
    return m_options.isFree ? m_limits.objectionTo(arranged(m_deployed, arrangement), workers) : std::nullopt;
}

const TuningSpace::LooseSlot* TuningSpace::looseSlot(WingIndex wing, std::size_t slot) const
{
    const auto key = [](const LooseSlot& loose) { return std::pair(loose.wing, loose.slot); };
    const auto found = std::ranges::lower_bound(m_looseSlots, std::pair(wing, slot), {}, key);
    return found != m_looseSlots.end() && key(*found) == std::pair(wing, slot) ? &*found : nullptr;
}

// Now and then the two ships trade places in every wing. That keeps the paths, and changes who flies them.
void TuningSpace::swapShips(Arrangement& arrangement, const LooseSlot& loose, Random& random) const
{
    constexpr double everywhereShare = 0.15;

    const ShipIndex ship = arrangement.wings[loose.wing][loose.slot].ship;
    const ShipIndex partner =
        arrangement.wings[loose.wing][loose.partners[random.below(loose.partners.size())]].ship;
    const bool isEverywhere = random.chance(everywhereShare);
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        if (m_isKept[wing] || (wing != loose.wing && !isEverywhere))
            continue;
        std::vector<Posting>& postings = arrangement.wings[wing];
        const auto slotOf = [&](ShipIndex of) {
            return static_cast<std::size_t>(std::ranges::find(postings, of, &Posting::ship) -
                                            postings.begin());
        };
        if (const LooseSlot* first = looseSlot(wing, slotOf(ship));
            first && contains(first->partners, slotOf(partner)))
            std::swap(postings[first->slot].ship, postings[slotOf(partner)].ship);
    }
}

void TuningSpace::moveSlot(std::vector<Posting>& postings, const LooseSlot& loose, Random& random) const
{
    const std::vector<Posting>& given = m_given.wings[loose.wing];
    // Only so many may move, so another often goes home first.
    for (std::size_t slot = 0; slot < postings.size(); ++slot) {
        if (postings[slot].cell != given[slot].cell && random.chance(0.4))
            moveEvenly(postings, postings[slot].cell, given[slot].cell, m_isSymmetrical[loose.wing]);
    }
    const auto drawn = static_cast<int>(random.below(9));
    const Cell target{given[loose.slot].cell.row + drawn / 3 - 1, given[loose.slot].cell.col + drawn % 3 - 1};
    if (target.isOnGrid())
        moveEvenly(postings, postings[loose.slot].cell, target, m_isSymmetrical[loose.wing]);
}

bool TuningSpace::keepsShape(WingIndex wing, const std::vector<Posting>& postings) const
{
    std::size_t moved = 0;
    for (std::size_t slot = 0; slot < postings.size(); ++slot) {
        const Cell cell = postings[slot].cell;
        const Cell home = m_given.wings[wing][slot].cell;
        if (cell == home)
            continue;
        ++moved;
        if (!looseSlot(wing, slot) || cell == centreCell || std::abs(cell.row - home.row) > 1 ||
            std::abs(cell.col - home.col) > 1 || contains(m_options.keptEmpty, WingCell{wing, cell}))
            return false;
    }
    return 4 * moved <= postings.size() && (!m_isSymmetrical[wing] || isSymmetrical(postings));
}

// Class slots take their ships in the order of their cells, so each keeps its ship if that order holds.
bool TuningSpace::keepsClassOrder(WingIndex wing, const std::vector<Posting>& postings) const
{
    EnumTable<HullSize, std::optional<Cell>> previous{};
    for (std::size_t slot = 0; slot < postings.size(); ++slot) {
        const std::optional<HullSize> shipClass = m_deployed.wings[wing].slots[slot].occupant.shipClass;
        if (!shipClass)
            continue;
        if (previous[*shipClass] && postings[slot].cell < *previous[*shipClass])
            return false;
        previous[*shipClass] = postings[slot].cell;
    }
    return true;
}

bool TuningSpace::keepsSupportBehind(WingIndex wing, const std::vector<Posting>& postings) const
{
    return std::ranges::all_of(m_behind[wing], [&](const auto& pair) {
        return rowOf(pair.first, postings, m_commanders[wing]) >=
               rowOf(pair.second, postings, m_commanders[wing]);
    });
}

} // namespace echelon
