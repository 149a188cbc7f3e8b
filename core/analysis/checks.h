#pragma once

#include "core/analysis/finding.h"
#include "core/base/workers.h"
#include "core/control/rule_set.h"

// The checks behind quickFindings(). Each adds what it finds, with its fix.
namespace echelon {

/// A design that breaks no rule.
struct Checked {
    const Design& whole;
    const Design& deployed; ///< With only the ships that fly.
    RuleSet rules;
    const Workers& workers;
};

/// The budget, lost ships and civilians.
void checkRoster(const Checked& checked, std::vector<Finding>& findings);
/// Class slots and admirals.
void checkSlots(const Checked& checked, std::vector<Finding>& findings);
void checkEscorts(const Checked& checked, std::vector<Finding>& findings);
/// The spacing, and what wingFindings() says of each wing.
void checkLayouts(const Checked& checked, std::vector<Finding>& findings);

} // namespace echelon
