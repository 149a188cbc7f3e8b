#include "core/planning/tuner.h"

#include "core/base/find.h"
#include "core/planning/tuning_space.h"
#include "core/sim/deployment.h"

#include <utility>

namespace echelon {
namespace {

/// Each round proposes candidates from the sketches, and real drills judge them.
struct Round {
    int searches = 0; ///< None: it tries single changes to the best so far.
    double temperature = 0;
    int parents = 1;        ///< How many of the best so far the searches start from.
    double searchShare = 0; ///< Of all the work on sketches.
    double flyingShare = 0; ///< Of all the work on drills.
};

constexpr std::array<Round, 6> rounds{{
    {14, 1.5, 1, 0.5, 0.25},
    {8, 0.6, 4, 0.3, 0.2},
    {0, 0, 1, 0.02, 0.15},
    {6, 0.3, 2, 0.14, 0.1},
    {0, 0, 1, 0.02, 0.15},
    {0, 0, 1, 0.02, 0.15},
}};

// The budgets count work rather than time, so that the answer does not depend on the machine.
constexpr double searchWork = 1.6e8;
constexpr double flyingShipSteps = 2.4e7;
/// A design with fewer loose slots gets less of both.
constexpr double fullSizeSlots = 36;
/// A free search also pays for its limits, and for solo tracks at each spacing.
constexpr double freeShare = 0.65;

/// Work is split at least this far, so that two cores are busy.
constexpr std::size_t leastSearches = 2;

constexpr int scatteredStarts = 3;
/// su. Searches differ in the room that they leave between hulls, and so in where they end.
constexpr std::array strays{60.0, 120.0, 30.0};

struct Candidate {
    Arrangement arrangement;
    SwitchTable table;
    double scatteredHits = 0;
    double cost = 0;
};

double shipStepsOf(const SwitchTable& table)
{
    double steps = 0;
    for (const DrillResult& drill : table.drills)
        steps += static_cast<double>(drill.shipSteps);
    return steps;
}

/// A wing whose ships all settled has one that does not.
bool unsettlesAWing(const SwitchTable& before, const SwitchTable& after)
{
    return std::ranges::any_of(after.drills, [&](const DrillResult& drill) {
        return !drill.unsettled.empty() && std::ranges::none_of(before.drills, [&](const DrillResult& old) {
            return old.wings.to == drill.wings.to && !old.unsettled.empty();
        });
    });
}

class Tuner {
public:
    Tuner(const Design& design, const TuningOptions& options, const Workers& workers)
        : m_options(options)
        , m_workers(workers)
        , m_space(design, options)
        , m_pairs(wingPairs(design))
        , m_tracks(worldAtRest(m_space.deployed(), options.rules, m_pairs.empty() ? 0 : m_pairs.front().from))
        , m_random(options.seed)
        , m_size(options.effort * (options.isFree ? freeShare : 1) *
                 std::min(1.0, static_cast<double>(m_space.looseSlotCount()) / fullSizeSlots))
        , m_seen{m_space.given()}
        , m_ranking{{m_space.given()}}
    {
        flyFromStations(m_ranking);
        flyScattered(m_ranking);
        m_given = m_ranking.front();
    }

    const TuningSpace& space() const { return m_space; }
    const Candidate& given() const { return m_given; }
    const Candidate& best() const { return m_ranking.front(); }

    void run(const Round& round)
    {
        if (m_size == 0 || m_pairs.empty() || m_workers.isStopped())
            return;
        // About one candidate in three goes on to the scattered starts.
        m_shipSteps += round.flyingShare * flyingShipSteps * m_size;
        const double each = shipStepsOf(best().table) * (1 + scatteredStarts / 3.0);
        const bool isFirst = &round == rounds.data();
        const auto count = static_cast<std::size_t>(std::max(0.0, m_shipSteps / each));
        if (round.searches > 0 && (count > 0 || isFirst || m_restart)) {
            const std::size_t most = std::max(count, leastSearches);
            judge(annealed(round, most, isFirst), most);
        } else if (count > 0) {
            judge(singleChanges(round), count);
        }
    }

private:
    SwitchSearch searchFrom(Arrangement arrangement, double stray, Random random)
    {
        const Design design = m_space.arranged(m_space.deployed(), arrangement);
        SearchStart start{.arrangement = std::move(arrangement),
                          .mostSeconds =
                              m_given.table.totals().meanSeconds * static_cast<double>(m_pairs.size())};
        for (std::size_t pair = 0; pair < m_pairs.size() && !m_workers.isStopped(); ++pair)
            start.sketches.emplace_back(design, m_pairs[pair], m_options.rules, m_tracks, stray);
        return {m_space, std::move(start), random};
    }

    std::vector<Arrangement> annealed(const Round& round, std::size_t most, bool triesSpacings)
    {
        const std::vector<Spacing> spacings = triesSpacings ? m_space.spacings() : std::vector<Spacing>();
        const std::size_t parents = std::min<std::size_t>(round.parents, m_ranking.size());
        const std::optional<Arrangement> restart = std::exchange(m_restart, std::nullopt);
        std::vector<Arrangement> found(std::min<std::size_t>(round.searches, most));
        const double work = round.searchShare * searchWork * m_size / static_cast<double>(found.size());
        const double temperature = restart ? rounds.front().temperature : round.temperature;
        const std::uint64_t seed = m_random.bits();
        m_workers.forEach(found.size(), [&](std::size_t index) {
            Arrangement start = restart.value_or(m_ranking[index % parents].arrangement);
            if (index < spacings.size())
                start.spacing = spacings[index];
            found[index] = searchFrom(std::move(start), strays[index % strays.size()], Random(seed + index))
                               .anneal(temperature, work, m_workers.stop);
        });
        return found;
    }

    /// Those to the best so far that may be better than the sketches can tell, the likeliest first.
    std::vector<Arrangement> singleChanges(const Round& round)
    {
        std::array<std::map<double, Arrangement>, leastSearches> found;
        const double work = round.searchShare * searchWork * m_size / leastSearches;
        const std::uint64_t seed = m_random.bits();
        m_workers.forEach(found.size(), [&](std::size_t index) {
            found[index] = searchFrom(best().arrangement, strays.front(), Random(seed + index))
                               .neighbours(work, m_workers.stop);
        });
        for (auto& part : std::span(found).subspan(1))
            found.front().merge(part);
        std::vector<Arrangement> arrangements;
        for (auto& [rise, arrangement] : found.front())
            arrangements.push_back(std::move(arrangement));
        return arrangements;
    }

    /// The first `most` that are new and allowed.
    std::vector<Candidate> admitted(const std::vector<Arrangement>& proposals, std::size_t most)
    {
        std::vector<Candidate> candidates;
        for (const Arrangement& proposal : proposals) {
            if (candidates.size() < most && !m_workers.isStopped() && !contains(m_seen, proposal) &&
                m_space.allows(m_seen.emplace_back(proposal)))
                candidates.push_back({proposal});
        }
        return candidates;
    }

    std::optional<Objection> objectionTo(const Candidate& candidate)
    {
        std::optional<Objection> objection = m_space.objectionTo(candidate.arrangement, m_workers);
        // Almost any change may settle a ship again, so no wing is to blame.
        if (!objection && m_options.isFree && unsettlesAWing(m_given.table, candidate.table))
            objection.emplace();
        return objection;
    }

    /// Flown, and no worse than the given one. The cheapest comes first.
    std::vector<Candidate> flown(const std::vector<Arrangement>& proposals, std::size_t most)
    {
        std::vector<Candidate> candidates = admitted(proposals, most);
        flyFromStations(candidates);
        std::erase_if(candidates, [&](const Candidate& candidate) {
            return !candidate.table.totals().isNoWorseThan(m_given.table.totals());
        });
        std::ranges::stable_sort(candidates, {}, &Candidate::cost);
        return candidates;
    }

    /// No search can see the slowest limits, so one new finding would waste all that it gained, again and
    /// again. The next searches go on from the refused candidate, with the wing that is to blame kept as it
    /// is in the best so far.
    void searchOnFrom(const Candidate& refused, const Objection& objection)
    {
        constexpr double wellAhead = 0.6; // Of the best one's hull hits.

        if (refused.table.totals().hullHits >= wellAhead * best().table.totals().hullHits)
            return;
        Arrangement start = refused.arrangement;
        if (objection.wing)
            start.wings[*objection.wing] = best().arrangement.wings[*objection.wing];
        if (!m_space.allows(start))
            return;
        if (objection.wing)
            m_space.keepWing(*objection.wing);
        m_restart = std::move(start);
    }

    /// Flies the first `most` that are new and allowed, and ranks those that are no worse than the given one.
    void judge(const std::vector<Arrangement>& proposals, std::size_t most)
    {
        std::vector<Candidate> finalists;
        std::optional<std::pair<Candidate, Objection>> firstRefused;
        for (Candidate& candidate : flown(proposals, most)) {
            if (3 * finalists.size() >= most)
                break;
            if (const std::optional<Objection> objection = objectionTo(candidate); !objection)
                finalists.push_back(std::move(candidate));
            else if (!firstRefused)
                firstRefused.emplace(std::move(candidate), *objection);
        }

        flyScattered(finalists);
        for (Candidate& candidate : finalists) {
            if (candidate.scatteredHits <= m_given.scatteredHits)
                m_ranking.push_back(std::move(candidate));
        }
        std::ranges::stable_sort(m_ranking, {}, &Candidate::cost);
        if (firstRefused)
            searchOnFrom(firstRefused->first, firstRefused->second);
    }

    /// For each candidate, a table from each of the starts with these scatter seeds.
    std::vector<SwitchTable> fly(std::span<const Candidate> candidates, std::size_t firstSeed,
                                 std::size_t seeds)
    {
        std::vector<Design> designs;
        for (const Candidate& candidate : candidates)
            designs.push_back(m_space.arranged(m_space.deployed(), candidate.arrangement));
        std::vector<SwitchTable> tables(designs.size() * seeds, {std::vector<DrillResult>(m_pairs.size())});
        m_workers.forEach(tables.size() * m_pairs.size(), [&](std::size_t job) {
            const std::size_t table = job / m_pairs.size();
            const std::size_t pair = job % m_pairs.size();
            tables[table].drills[pair] = flyDrill(designs[table / seeds], m_pairs[pair], m_options.rules,
                                                  m_workers.stop, firstSeed + table % seeds);
        });
        for (const SwitchTable& table : tables)
            m_shipSteps -= shipStepsOf(table);
        return tables;
    }

    void flyFromStations(std::span<Candidate> candidates)
    {
        std::vector<SwitchTable> tables = fly(candidates, 0, 1);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            Candidate& candidate = candidates[index];
            const SwitchTotals totals = tables[index].totals();
            candidate.table = std::move(tables[index]);
            candidate.cost = totals.hullHits + m_space.penalty(candidate.arrangement) +
                             hitsPerSecond * totals.meanSeconds * static_cast<double>(m_pairs.size());
        }
    }

    void flyScattered(std::span<Candidate> candidates)
    {
        const std::vector<SwitchTable> tables = fly(candidates, 1, scatteredStarts);
        for (std::size_t index = 0; index < tables.size(); ++index)
            candidates[index / scatteredStarts].scatteredHits += tables[index].totals().hullHits;
        for (Candidate& candidate : candidates) {
            candidate.scatteredHits /= scatteredStarts;
            candidate.cost += candidate.scatteredHits;
        }
    }

    const TuningOptions& m_options;
    const Workers& m_workers;
    TuningSpace m_space;
    std::vector<WingPair> m_pairs;
    SoloTracks m_tracks;
    Random m_random;
    double m_size;                        ///< Scales the budgets.
    double m_shipSteps = 0;               ///< What is left of the flying budget of the rounds so far.
    std::optional<Arrangement> m_restart; ///< Where the next annealing starts, if not from the best.
    std::vector<Arrangement> m_seen;
    std::vector<Candidate> m_ranking; ///< All that may be returned, cheapest first.
    Candidate m_given;
};

} // namespace

std::optional<Tuning> tune(const Design& design, const TuningOptions& options, const Workers& workers,
                           const std::function<void(const TuningProgress&)>& report)
{
    Tuner tuner(design, options, workers);
    double share = 0;
    for (std::size_t done = 0; !workers.isStopped(); ++done) {
        const Candidate& best = tuner.best();
        if (report)
            report({done == rounds.size() ? 1 : share, best.table.totals()});
        if (done == rounds.size()) {
            return Tuning{tuner.space().arranged(design, best.arrangement), tuner.given().table, best.table,
                          tuner.given().scatteredHits, best.scatteredHits};
        }
        tuner.run(rounds[done]);
        share += (rounds[done].searchShare + rounds[done].flyingShare) / 2;
    }
    return std::nullopt;
}

void pinShip(Design& design, const ShipId& ship, bool isPinned)
{
    for (Wing& wing : design.wings) {
        for (Slot& slot : wing.slots) {
            if (slot.occupant.shipId == ship)
                slot.isPinned = isPinned;
        }
    }
}

} // namespace echelon
