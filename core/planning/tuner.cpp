#include "core/planning/tuner.h"

#include "core/base/find.h"
#include "core/planning/sketch_search.h"

namespace echelon {
namespace {

enum class Method : std::uint8_t {
    Explore, ///< Anneal the given arrangement, from hot.
    Refine,  ///< Anneal the best few again, from warm.
    Respace, ///< Try the best at other spacings.
    Polish,  ///< Try the single moves from the best that the sketches like most.
};

/// Each stage proposes candidates, and real drills judge them.
struct Stage {
    Method method = Method::Explore;
    int candidates = 0; ///< Fewer are tried where drills are costly.
    double annealingShare = 0;
};

constexpr std::array<Stage, 9> stages{{
    {Method::Explore, 16, 0.5},
    {Method::Respace, 8},
    {Method::Refine, 8, 0.3},
    {Method::Respace, 8},
    {Method::Refine, 8, 0.2},
    {Method::Polish, 12},
    {Method::Polish, 12},
    {Method::Polish, 12},
    {Method::Polish, 12},
}};

// The budgets, for each slot that can change. They count work rather than time, so that the answer
// does not depend on the cores.
constexpr double annealingPerSlot = 7e7;
constexpr double polishingPerSlot = 7e5;
constexpr double shipStepsPerSlot = 1e6;
/// Of those budgets. A free search also pays for new solo tracks at each spacing that it tries.
constexpr double freeShare = 0.5;

constexpr double plannedCandidates = [] {
    int sum = 0;
    for (const Stage& stage : stages)
        sum += stage.candidates;
    return sum;
}();

/// Annealing and flying each take about half of the time.
double shareDoneAfter(std::size_t stagesDone)
{
    double left = 0;
    for (const Stage& stage : std::span(stages).subspan(stagesDone))
        left += (stage.annealingShare + stage.candidates / plannedCandidates) / 2;
    return stagesDone == 0 ? 0 : 1 - left;
}

struct Candidate {
    Arrangement arrangement;
    SwitchTable table;
    SwitchTotals totals;
};

class Tuner {
public:
    Tuner(const Design& design, const TuningOptions& options, const Workers& workers)
        : m_workers(workers)
        , m_space(design, options.limits, options.rules)
        , m_pairs(wingPairs(design))
        , m_tracks(m_space.deployed().fleet)
        , m_random(options.seed)
        , m_size(options.effort * static_cast<double>(m_space.looseSlotCount()) *
                 (options.limits.isFree ? freeShare : 1))
    {
        judge({m_space.given()}, 1);
        m_given = m_ranking.front();
    }

    const TuningSpace& space() const { return m_space; }
    const Candidate& given() const { return m_given; }

    const Candidate& best() const
    {
        return *findIf(m_ranking, [&](const Candidate& candidate) {
            return candidate.totals.isNoWorseThan(m_given.totals);
        });
    }

    void run(const Stage& stage)
    {
        if (m_size == 0 || m_pairs.empty() || m_workers.isStopped())
            return;
        const std::size_t count = affordable(stage);
        if (count > 0)
            judge(propose(stage, count), count);
        if (stage.annealingShare > 0)
            reweigh();
    }

private:
    std::size_t affordable(const Stage& stage) const
    {
        double shipSteps = 0;
        for (const DrillResult& drill : m_ranking.front().table.drills)
            shipSteps += static_cast<double>(drill.shipSteps);
        const double share = std::min(1.0, shipStepsPerSlot * m_size / (plannedCandidates * shipSteps));
        return std::max(std::lround(share * stage.candidates), stage.method == Method::Explore ? 1L : 0L);
    }

    std::vector<Arrangement> propose(const Stage& stage, std::size_t count)
    {
        const Arrangement& leader = m_ranking.front().arrangement;
        switch (stage.method) {
        case Method::Explore:
        case Method::Refine:
            return annealed(stage, count);
        case Method::Respace:
            return m_space.respaced(leader);
        case Method::Polish:
            return promisingNeighbours(sketched(leader, 0), std::llround(polishingPerSlot * m_size),
                                       m_random.bits(), m_workers);
        }
        return {};
    }

    std::vector<Arrangement> annealed(const Stage& stage, std::size_t chains)
    {
        constexpr std::size_t parents = 4;
        constexpr double hot = 1.5;
        constexpr double warm = 0.7;
        constexpr double mostHurry = 2;

        const bool explores = stage.method == Method::Explore;
        const double temperature = explores ? hot : warm;
        const double work = stage.annealingShare * annealingPerSlot * m_size / static_cast<double>(chains);
        const std::uint64_t seed = m_random.bits();
        std::vector<Arrangement> found(chains, m_space.given());
        m_workers.forEach(chains, [&](std::size_t chain) {
            Arrangement start = m_ranking[chain % std::min(parents, m_ranking.size())].arrangement;
            // Room comes first. The spacing shrinks later, if the paths then allow it.
            start.spacing = explores ? m_space.widestSpacing() : m_ranking.front().arrangement.spacing;
            // Chains differ in how much they hurry the ships that are not last, and so in where they end.
            Random random(seed + chain);
            const double hurry = mostHurry * random.next();
            found[chain] =
                anneal(sketched(start, hurry), temperature, std::llround(work), random, m_workers.stop);
        });
        return found;
    }

    SketchedFleet sketched(const Arrangement& arrangement, double hurry)
    {
        return {m_space, arrangement, {m_costPerSecond, hurry * m_costPerSecond}, m_tracks, m_workers.stop};
    }

    /// Flies the first `most` that are new, and ranks them among the rest.
    void judge(const std::vector<Arrangement>& proposals, std::size_t most)
    {
        const std::size_t first = m_ranking.size();
        std::vector<Design> designs;
        for (const Arrangement& proposal : proposals) {
            if (designs.size() < most && !findBy(m_ranking, &Candidate::arrangement, proposal)) {
                designs.push_back(m_space.arranged(m_space.deployed(), proposal));
                m_ranking.push_back({proposal, {std::vector<DrillResult>(m_pairs.size())}});
            }
        }
        m_workers.forEach(designs.size() * m_pairs.size(), [&](std::size_t job) {
            const std::size_t design = job / m_pairs.size();
            const std::size_t pair = job % m_pairs.size();
            m_ranking[first + design].table.drills[pair] =
                flyDrill(designs[design], m_pairs[pair], m_space.rules(), m_workers.stop);
        });
        for (Candidate& candidate : std::span(m_ranking).subspan(first))
            candidate.totals = candidate.table.totals();
        rank();
    }

    void rank()
    {
        const double costPerMeanSecond = m_costPerSecond * static_cast<double>(m_pairs.size());
        std::ranges::stable_sort(m_ranking, {}, [&](const Candidate& candidate) {
            return candidate.totals.collisions + costPerMeanSecond * candidate.totals.meanSeconds;
        });
    }

    /// A leader that buys one measure with the other can never be returned, so the price changes.
    void reweigh()
    {
        constexpr double factor = 3;

        const SwitchTotals& leader = m_ranking.front().totals;
        if (leader.meanSeconds > m_given.totals.meanSeconds)
            m_costPerSecond *= factor;
        else if (leader.collisions > m_given.totals.collisions)
            m_costPerSecond /= factor;
        rank();
    }

    const Workers& m_workers;
    TuningSpace m_space;
    std::vector<WingPair> m_pairs;
    SoloTracks m_tracks;
    Random m_random;
    double m_size;                ///< Scales the budgets.
    double m_costPerSecond = 0.2; ///< What a second of one switch is worth, in collisions.
    Candidate m_given;
    std::vector<Candidate> m_ranking; ///< All that were judged, cheapest first.
};

} // namespace

std::optional<Tuning> tune(const Design& design, const TuningOptions& options, const Workers& workers,
                           const std::function<void(const TuningProgress&)>& report)
{
    Tuner tuner(design, options, workers);
    for (std::size_t done = 0; !workers.isStopped(); ++done) {
        const Candidate& best = tuner.best();
        if (report)
            report({shareDoneAfter(done), best.totals});
        if (done == stages.size())
            return Tuning{tuner.space().arranged(design, best.arrangement), tuner.given().table, best.table};
        tuner.run(stages[done]);
    }
    return std::nullopt;
}

} // namespace echelon
