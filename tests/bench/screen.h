#pragma once

// Waits for the benchmarks of the editor. Unlike the tests' waits, they do not sleep between looks.
namespace echelon::test {

class Editor;

/// Puts the design's own scenario, or else the cruise, at this second.
void showRun(Editor& editor, double second);

/// Until every panel has painted the last edit. The preview may still be showing its last frame.
void awaitScreen(const Editor& editor);
/// Until the preview has also painted the very moment that was asked for.
void awaitFlight(const Editor& editor);
/// Until the whole run is recorded, as it is by the time that a player acts again.
void awaitRecording(const Editor& editor);
void awaitFindings(const Editor& editor);

} // namespace echelon::test
