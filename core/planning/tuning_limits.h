#pragma once

#include "core/analysis/cover.h"
#include "core/analysis/finding.h"
#include "core/planning/arrangement.h"

#include <functional>
#include <map>
#include <mutex>

namespace echelon {

/// The limits of a free search that are slow to check: a wing's cover falls by at most 5%, ahead and all
/// round, and it gets no new finding. It remembers its answers, and any thread may ask.
class WingLimits {
public:
    WingLimits(const Design& given, RuleSet rules);

    /// `arranged` makes the design that the arrangement stands for.
    bool allow(const Arrangement& arrangement, const std::function<Design()>& arranged);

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
    };

    bool allow(const OfWing& given, const Design& design) const;

    RuleSet m_rules;
    std::vector<OfWing> m_wings;
    std::mutex m_mutex;
};

} // namespace echelon
