#pragma once

#include "core/analysis/finding.h"
#include "core/analysis/switch_table.h"

namespace echelon {

/// Those that need no flying, in the order of comesBefore(). A design with errors gets only its broken rules.
/// The result means nothing if the workers were stopped.
std::vector<Finding> quickFindings(const Design& design, RuleSet rules, const Workers& workers = {});

struct FlownFindings {
    std::vector<Finding> findings;
    SwitchTable table;          ///< The drills that they come from.
    std::vector<Finding> turns; ///< Of every wing. Only the costliest is among the findings.
    Design deployed;            ///< What was flown.
    RuleSet rules = RuleSet::Released;
};

/// The rest, from the switch drills and a turn in each wing. A design with errors, or with no one to lead it,
/// is not flown. The work is bounded: a huge design has only its first switches flown, and a finding that
/// says so. Flights that an edit has left as they were are taken from `earlier`, which never changes the
/// result.
std::optional<FlownFindings> flownFindings(const Design& design, RuleSet rules, const Workers& workers = {},
                                           const FlownFindings& earlier = {});

} // namespace echelon
