#pragma once

#include "app/cli/command.h"
#include "core/analysis/drill.h"

namespace echelon::cli {

/// --switch and --scenario, which pick the run to fly. Its options refer to it, so it must outlive them.
class RunChoice {
public:
    Option switchOption(QString help);
    Option scenarioOption();

    bool isGiven() const { return m_drill || !m_scenario.isEmpty(); }
    /// Throws WrongCall if both options are given.
    void refuseBoth() const;
    const std::optional<WingPair>& drill() const { return m_drill; }
    /// The design's own scenarios come before the built-in ones. Throws WrongCall for an unknown name.
    Scenario scenarioFor(const Design& design) const;

private:
    std::optional<WingPair> m_drill;
    QString m_scenario;
};

} // namespace echelon::cli
