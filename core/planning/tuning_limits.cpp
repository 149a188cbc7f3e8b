#include "core/planning/tuning_limits.h"

#include "core/analysis/findings.h"
#include "core/analysis/turn_findings.h"
#include "core/analysis/wing_findings.h"
#include "core/base/find.h"

#include <tuple>

namespace echelon {

bool WingLimits::Key::operator<(const Key& other) const
{
    return std::tie(columnSpacing, rowSpacing, postings) <
           std::tie(other.columnSpacing, other.rowSpacing, other.postings);
}

WingLimits::WingLimits(const Design& given, RuleSet rules)
    : m_given(given)
    , m_rules(rules)
{
    for (const WingIndex wing : given.usedWings()) {
        const Cover cover(given, wing, rules);
        m_wings.push_back({wing, cover.figures(), wingFindings(cover)});
    }
}

bool WingLimits::allow(const Arrangement& arrangement, const std::function<Design()>& arranged)
{
    std::optional<Design> design;
    return std::ranges::all_of(m_wings, [&](OfWing& given) {
        Key key{arrangement.spacing.column, arrangement.spacing.row, arrangement.wings[given.wing]};
        {
            const std::scoped_lock lock(m_mutex);
            if (const auto known = given.answers.find(key); known != given.answers.end())
                return known->second;
        }
        if (!design)
            design = arranged();
        const bool isAllowed = allow(given, *design);
        const std::scoped_lock lock(m_mutex);
        given.answers.try_emplace(std::move(key), isAllowed);
        return isAllowed;
    });
}

std::optional<Objection> WingLimits::objectionTo(const Design& design, const Workers& workers)
{
    if (!m_findings)
        m_findings = quickFindings(m_given, m_rules, workers);
    for (const Finding& finding : quickFindings(design, m_rules, workers)) {
        if (!findIf(*m_findings, [&](const Finding& known) {
                return known.key() == finding.key() && known.wing == finding.wing;
            }))
            return Objection{finding.wing};
    }

    std::array<bool, wingCount> hasNewHit{};
    workers.forEach(m_wings.size(), [&](std::size_t index) {
        OfWing& given = m_wings[index];
        if (!given.hitsInTurn)
            given.hitsInTurn = hitsInTurn(m_given, given.wing, m_rules, workers.stop);
        hasNewHit[given.wing] = !*given.hitsInTurn && hitsInTurn(design, given.wing, m_rules, workers.stop);
    });
    for (const OfWing& given : m_wings) {
        if (hasNewHit[given.wing])
            return Objection{given.wing};
    }
    return std::nullopt;
}

bool WingLimits::allow(const OfWing& given, const Design& design) const
{
    constexpr double leastShare = 0.95;

    const Cover cover(design, given.wing, m_rules);
    const CoverFigures figures = cover.figures();
    return figures.ahead >= leastShare * given.figures.ahead &&
           figures.allRound >= leastShare * given.figures.allRound &&
           !hasNewFinding(given.findings, wingFindings(cover));
}

} // namespace echelon
