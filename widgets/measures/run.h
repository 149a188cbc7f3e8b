#pragma once

#include "core/analysis/drill.h"
#include "widgets/preview/run.h"
#include "widgets/preview/scenario_choice.h"

class QPainter;

namespace echelon {

struct Frame;

/// The end of a complete recording, or for a drill, a little after it has formed.
int lastStepOfInterest(const Recording& recording);

/// Draws a moment as the preview does at first.
void paintFrame(QPainter& painter, const Frame& frame);

/// Plays the switch's drill.
ScenarioChoice choiceOf(WingPair wings);

} // namespace echelon
