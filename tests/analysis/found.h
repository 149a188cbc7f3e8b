#pragma once

#include "core/analysis/findings.h"
#include "core/base/find.h"

namespace echelon::test {

inline std::vector<Finding> allFindings(const Design& design, RuleSet rules = RuleSet::Released)
{
    std::vector<Finding> findings = quickFindings(design, rules);
    std::ranges::copy(flownFindings(design, rules).value().findings, std::back_inserter(findings));
    return findings;
}

template <class Kind>
std::optional<Finding> found(const Design& design, RuleSet rules = RuleSet::Released)
{
    const std::vector<Finding> findings = allFindings(design, rules);
    const Finding* finding = findIf(findings, [](const Finding& each) { return each.as<Kind>(); });
    return finding ? std::optional(*finding) : std::nullopt;
}

/// Throws unless the design has the finding, with a fix.
template <class Kind>
bool isCuredByItsFix(Design design)
{
    applyFix(design, found<Kind>(design).value().fix.value());
    return !found<Kind>(design) && !hasErrors(checkRules(design));
}

} // namespace echelon::test
