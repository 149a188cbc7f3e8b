#pragma once

#include <QMainWindow>

namespace echelon {

class Docks;
class FileActions;
class FleetPanel;
class GameLink;
class Playback;
class PreviewPanel;
class WingPanel;
struct Workspace;

/// What the main window offers to the sets of tools that plug into it.
struct EditorParts {
    QMainWindow& window;
    Workspace& workspace;
    Docks& docks;
    FileActions& files;
    Playback& playback;
    PreviewPanel& preview;
    FleetPanel& fleet;
    WingPanel& wings;
    /// A parent whose children end before the workspace does.
    QObject& owner;
};

/// The install, saves and the bridge.
GameLink& addGameTools(const EditorParts& editor);
/// Findings, measures, tuning and sharing.
void addAnalysisTools(const EditorParts& editor);
/// Scenarios, trials and their enemies.
void addBattleTools(const EditorParts& editor, GameLink& link);
/// The choice of theme.
void addThemeTools(const EditorParts& editor);
/// The command search, the player's own shortcuts, and the choice of language.
void addPreferenceTools(const EditorParts& editor);

} // namespace echelon
