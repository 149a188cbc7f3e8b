#pragma once

#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"

#include <QString>

#include <functional>

namespace echelon {

/// Something for the preview to fly. It is fitted to the design anew after every edit.
struct ScenarioChoice {
    QString id;
    QString name;
    /// Gets the wing that is being edited.
    std::function<Scenario(const Design&, WingIndex)> fit;
    std::optional<int> scenario; ///< Set if it is one of the design's own.
    bool isAlwaysListed = false; ///< Otherwise it is a passing look at something, such as a finding.
    RunOptions options;          ///< But for the rules, which are the workspace's.
};

ScenarioChoice choiceOf(Manoeuvre manoeuvre);
/// One of the design's own scenarios. Unless it names a wing, it starts in the one that is being edited.
ScenarioChoice ownScenarioChoice(const Design& design, int scenario);

} // namespace echelon
