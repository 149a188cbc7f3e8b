#pragma once

#include "core/analysis/cover.h"
#include "core/analysis/finding.h"
#include "core/base/workers.h"
#include "core/planning/arrangement.h"

#include <functional>
#include <map>
#include <mutex>

namespace echelon {

/// A new finding.
struct Objection {
    std::optional<WingIndex> wing; ///< The one to blame, if there is one.
};

/// The limits of a search that are slow to check: a wing's cover falls by at most 5%, ahead and all
/// round, and it gets no new finding. It remembers its answers, and any thread may call allow().
class WingLimits {
public:
    /// The design must outlive it.
    WingLimits(const Design& given, RuleSet rules);

    /// `arranged` makes the design that the arrangement stands for. This judges each wing at rest.
    bool allow(const Arrangement& arrangement, const std::function<Design()>& arranged);
    /// Looks for the findings that are slower yet: hits in a turn, and those of the whole design.
    std::optional<Objection> objectionTo(const Design& design, const Workers& workers);

private:
    struct Key {
        int columnSpacing = 0;
        int rowSpacing = 0;
        std::vector<Posting> postings;

        bool operator<(const Key& other) const;
    };

    struct OfWing {
        WingIndex wing = 0;
        CoverFigures figures;
        std::vector<Finding> findings;
        std::map<Key, bool> answers;
        std::optional<bool> hitsInTurn;
    };

    bool allow(const OfWing& given, const Design& design) const;

    const Design& m_given;
    RuleSet m_rules;
    std::optional<std::vector<Finding>> m_findings;
    std::vector<OfWing> m_wings;
    std::mutex m_mutex;
};

} // namespace echelon
