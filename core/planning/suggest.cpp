#include "core/planning/suggest.h"

#include "core/analysis/wing_findings.h"
#include "core/base/find.h"
#include "core/model/escort_edits.h"
#include "core/planning/suggest_fleet.h"
#include "core/planning/suggest_reasons.h"
#include "core/planning/switch_search.h"
#include "core/sim/deployment.h"

namespace echelon {
namespace {

/// A wing that shares more of its cells with another is not worth a key of its own.
constexpr double mostSharedCells = 0.7;

/// The shapes to try, in order. The first three are always suggested.
std::vector<Shape> shapesFor(const ShapeNeeds& needs)
{
    constexpr int leastForFlanks = 4;

    std::vector shapes{Shape::Line, Shape::Ring, Shape::Wedge};
    if (needs.guns >= leastForFlanks)
        shapes.insert(shapes.end(), {Shape::Crescent, Shape::RefusedFlank});
    if (needs.fastGuns >= 2 && needs.guns - needs.fastGuns >= 2)
        shapes.push_back(Shape::Pursuit);
    return shapes;
}

/// The seatings of one wing, while the other wings stay as they are.
class SeatingSpace : public SearchSpace {
public:
    /// The company's ships come first in the design's fleet, in their order.
    SeatingSpace(const Company& company, const SeatingRules& seats, WingIndex wing, Shape shape)
        : m_company(company)
        , m_seats(seats)
        , m_wing(wing)
        , m_shape(shape)
    {
    }

    Seating seatingOf(const Arrangement& arrangement) const
    {
        Seating seating(arrangement.wings[m_wing].size());
        std::ranges::transform(arrangement.wings[m_wing], seating.begin(), &Posting::ship);
        return seating;
    }

    void seat(Arrangement& arrangement, const Seating& seating) const
    {
        arrangement.wings[m_wing].clear();
        for (std::size_t place = 0; place < seating.size(); ++place) {
            arrangement.wings[m_wing].push_back(
                {m_seats.places()[place].cell, static_cast<ShipIndex>(seating[place]),
                 tightnessFor(m_company.ships[seating[place]].role, m_shape)});
        }
    }

    bool change(Arrangement& arrangement, Random& random) const override
    {
        Seating seating = seatingOf(arrangement);
        const std::size_t first = random.below(seating.size());
        const std::size_t second = random.below(seating.size());
        if (!m_seats.trade(seating, first, second, random.chance(0.5)))
            return false;
        seat(arrangement, seating);
        return true;
    }

    double penalty(const Arrangement& arrangement) const override
    {
        return m_seats.misfit(seatingOf(arrangement));
    }

private:
    const Company& m_company;
    const SeatingRules& m_seats;
    WingIndex m_wing;
    Shape m_shape;
};

/// What makes a drawing unfit to suggest, the worst first.
struct Faults {
    std::size_t softShipsInFront = 0;
    double sharedCells = 0; ///< The share beyond what is allowed.

    auto operator<=>(const Faults&) const = default;
};

/// One way to lay out the next wing.
struct Draft {
    SeatingRules seats;
    Arrangement arrangement;
    Faults faults;
    int hullHits = 0; ///< In its switches to and from the earlier wings.
    double cost = 0;  ///< In hull hits.
};

/// The fleet that flies, with the company's ships first.
Design flyingFleet(const Design& design, const Company& company)
{
    Design flying{.spacing = design.spacing, .escortGroups = design.escortGroups};
    for (const ShipProfile& ship : company.ships)
        flying.fleet.push_back(*ship.spec);
    for (const ShipSpec& ship : design.fleet) {
        if (&ship == company.commander || (ship.deployed && design.groupOf(ship.id)))
            flying.fleet.push_back(ship);
    }
    return flying;
}

/// Adds wings one by one, each as a fold of those before it.
class Suggester {
public:
    Suggester(Suggestion& suggestion, Company company, RuleSet rules, const Workers& workers)
        : m_suggestion(suggestion)
        , m_company(std::move(company))
        , m_rules(rules)
        , m_workers(workers)
        , m_flying(flyingFleet(suggestion.design, m_company))
        , m_arrangement{.spacing = m_company.spacing}
    {
    }

    void add(Shape shape)
    {
        std::vector<Draft> drafts = plainDrafts(shape);
        const bool isOptional = nextWing() >= leastSuggestedWings;
        if (m_workers.isStopped() || (isOptional && drafts.front().faults > Faults{m_softShipsInLine}))
            return;
        m_workers.forEach(nextWing() > 0 ? drafts.size() : 0,
                          [&](std::size_t index) { untangle(drafts[index], shape, index); });
        const Draft best = std::ranges::min(
            drafts, {}, [](const Draft& draft) { return std::pair(draft.faults, draft.cost); });
        // An extra wing is not worth more than a hit in each of its switches.
        if (!m_workers.isStopped() && (!isOptional || best.hullHits <= 2 * nextWing()))
            keep(best, shape);
    }

private:
    WingIndex nextWing() const { return static_cast<WingIndex>(m_suggestion.wings.size()); }

    Wing wingOf(const std::vector<Posting>& postings) const
    {
        Wing wing;
        for (const auto& [cell, ship, tightness] : postings)
            wing.slots.push_back(
                {.cell = cell, .occupant = {m_flying.fleet[ship].id}, .tightness = tightness});
        if (!m_company.commander->flagship)
            wing.slots.push_back(
                {.cell = centreCell, .occupant = {m_company.commander->id}, .isAdmiral = true});
        wing.sortSlots();
        return wing;
    }

    Design designOf(const Draft& draft) const
    {
        Design design = m_flying;
        design.wings[nextWing()] = wingOf(draft.arrangement.wings[nextWing()]);
        return design;
    }

    Faults faultsOf(const Design& design) const
    {
        const std::vector<Slot>& slots = design.wings[nextWing()].slots;
        Faults faults{Cover(design, nextWing(), m_rules).softShipsInFront().size()};
        for (const Wing& other : std::span(design.wings).first(nextWing())) {
            const auto shared =
                std::ranges::count_if(slots, [&](const Slot& slot) { return other.slotAt(slot.cell); });
            faults.sharedCells =
                std::max(faults.sharedCells,
                         static_cast<double>(shared) / static_cast<double>(slots.size()) - mostSharedCells);
        }
        return faults;
    }

    /// The shape's drawings with the fewest faults, seated by the rules alone. Some come twice, for more
    /// searches.
    std::vector<Draft> plainDrafts(Shape shape) const
    {
        const std::size_t searches = nextWing() < leastSuggestedWings ? 6 : 2;
        constexpr double lessPlain = 0.8; // Hull hits

        std::vector<Draft> drafts;
        for (std::vector<ShapePlace>& places : shapeVariants(shape, m_company.needs())) {
            drafts.push_back({.seats = {m_company, std::move(places)},
                              .arrangement = m_arrangement,
                              .cost = lessPlain * static_cast<double>(drafts.size())});
        }
        m_workers.forEach(drafts.size(), [&](std::size_t index) {
            Draft& draft = drafts[index];
            SeatingSpace(m_company, draft.seats, nextWing(), shape)
                .seat(draft.arrangement,
                      shape == Shape::Line ? draft.seats.bestForFireAhead() : draft.seats.best());
            draft.faults = faultsOf(designOf(draft));
        });
        const Faults fewest = std::ranges::min_element(drafts, {}, &Draft::faults)->faults;
        std::erase_if(drafts, [&](const Draft& draft) { return draft.faults > fewest; });
        for (std::size_t index = 0; drafts.size() < searches; ++index)
            drafts.push_back(drafts[index]);
        return drafts;
    }

    /// Reseats the draft for its switches to and from the earlier wings, and flies them.
    void untangle(Draft& draft, Shape shape, std::size_t search)
    {
        constexpr std::array strays{100.0, 50.0, 150.0}; // su
        constexpr double temperature = 0.6;
        constexpr double workPerPair = 1.2e4;
        constexpr double mostWork = 4e6;
        constexpr double perFinding = 2; // Hull hits

        std::vector<WingPair> pairs;
        for (WingIndex other = 0; other < nextWing(); ++other)
            pairs.insert(pairs.end(), {{other, nextWing()}, {nextWing(), other}});
        const Design design = designOf(draft);
        SearchStart start{draft.arrangement};
        for (const WingPair wings : pairs)
            start.sketches.emplace_back(design, wings, m_rules, *m_tracks, strays[search % strays.size()]);

        const SeatingSpace space(m_company, draft.seats, nextWing(), shape);
        const Draft plain = draft;
        const double work =
            std::min(mostWork, workPerPair * squared(static_cast<double>(m_company.ships.size())));
        draft.arrangement =
            SwitchSearch(space, std::move(start), Random(search)).anneal(temperature, work, m_workers.stop);
        if (faultsOf(designOf(draft)) > plain.faults)
            draft = plain;
        draft.cost += space.penalty(draft.arrangement) - space.penalty(plain.arrangement);

        const Design seated = designOf(draft);
        draft.cost +=
            perFinding * static_cast<double>(wingFindings(Cover(seated, nextWing(), m_rules)).size());
        const SwitchTotals totals =
            measureSwitches(seated, pairs, m_rules, {m_workers.stop, 1}).value_or(SwitchTable()).totals();
        draft.hullHits = totals.hullHits;
        draft.cost +=
            totals.hullHits + hitsPerSecond * totals.meanSeconds * static_cast<double>(pairs.size());
    }

    void keep(const Draft& draft, Shape shape)
    {
        const WingIndex wing = nextWing();
        m_arrangement = draft.arrangement;
        m_suggestion.design.wings[wing] = m_flying.wings[wing] = wingOf(m_arrangement.wings[wing]);
        m_suggestion.wings.push_back(
            describeWing(m_flying, wing, shape, m_company.needs().sheltersCommander, m_rules));
        if (wing > 0)
            return;
        m_softShipsInLine = draft.faults.softShipsInFront;
        m_tracks.emplace(worldAtRest(m_flying, m_rules, wing));
        for (const Posting& posting : m_arrangement.wings[wing])
            m_company.ships[posting.ship].elsewhere = posting.cell;
    }

    Suggestion& m_suggestion;
    Company m_company;
    RuleSet m_rules;
    const Workers& m_workers;
    Design m_flying; ///< With the wings so far.
    Arrangement m_arrangement;
    std::optional<SoloTracks> m_tracks;
    std::size_t m_softShipsInLine = 0;
};

} // namespace

std::optional<Suggestion> suggest(const Design& design, const SuggestOptions& options, const Workers& workers)
{
    Suggestion suggestion{.design = design};
    const Company company = prepareFleet(suggestion, options);
    if (company.ships.empty())
        return suggestion;

    Suggester suggester(suggestion, company, options.rules, workers);
    for (const Shape shape : shapesFor(company.needs()))
        suggester.add(shape);
    std::optional<SwitchTable> switches = measureSwitches(suggestion.design, options.rules, workers);
    if (!switches)
        return std::nullopt;
    suggestion.switches = std::move(*switches);
    return suggestion;
}

void acceptSuggestion(Design& design, const Suggestion& suggestion, const Acceptance& acceptance)
{
    std::optional<WingIndex> first;
    for (std::size_t wing = 0; wing < acceptance.targets.size(); ++wing) {
        if (const std::optional<WingIndex> target = acceptance.targets[wing]) {
            design.wings[*target] = suggestion.design.wings[wing];
            first = first.value_or(*target);
        }
    }
    if (first) {
        design.fleet = suggestion.design.fleet;
        design.budget = suggestion.design.budget;
        design.hasRoster = suggestion.design.hasRoster;
        if (design.wings[design.activeWing].slots.empty())
            design.activeWing = *first;
    }
    if (acceptance.takesSpacing)
        design.spacing = suggestion.design.spacing;
    if (acceptance.takesEscorts) {
        for (const EscortSlot& escort : suggestion.escorts)
            addEscort(design, suggestion.commander, escort.occupant.shipId, escort.role);
    }
}

} // namespace echelon
