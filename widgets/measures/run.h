#pragma once

#include "core/analysis/drill.h"
#include "core/sim/recording.h"
#include "widgets/preview/scenario_choice.h"

class QPainter;

namespace echelon {

class Document;
class Playback;
struct Frame;

/// All that decides a run. It can be handed to another thread.
struct Run {
    std::shared_ptr<const Design> design;
    Scenario scenario;
    RunOptions options;

    bool operator==(const Run&) const = default;

    /// The one in the preview, with what the player has flown by hand.
    static Run shownBy(const Playback& playback, const Document& document);
    bool isShownBy(const Playback& playback, const Document& document) const;

    /// Flies all of it. Null if stopped.
    std::shared_ptr<Recording> record(const std::stop_token& stop) const;
};

/// The end of a complete recording, or for a drill, a little after it has formed.
int lastStepOfInterest(const Recording& recording);

/// Draws a moment as the preview does, with every layer.
void paintFrame(QPainter& painter, const Frame& frame);

/// Plays the switch's drill.
ScenarioChoice choiceOf(WingPair wings);

} // namespace echelon
