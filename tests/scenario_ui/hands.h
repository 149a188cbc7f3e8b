#pragma once

#include "tests/editor_rig/editor.h"

// What a player does to scenarios, beyond the editor rig's hands.
namespace echelon::test {

/// Brings the tab that holds the widget to the front.
void reveal(QWidget* widget);
/// By keys, the first entry that holds `text`.
void pick(Editor& editor, const char* box, const char* text);
void enter(Editor& editor, const char* field, const char* text);
void tick(Editor& editor, const char* box);

QPoint onScreen(const Editor& editor, Vec2 point);
void clickSpace(const Editor& editor, Vec2 point, Qt::MouseButton button = Qt::LeftButton);
void beginDragInSpace(const Editor& editor, Vec2 from, Vec2 to);
void endDragInSpace(const Editor& editor, Vec2 at);
/// Pauses there.
void goToSecond(const Editor& editor, double seconds);

} // namespace echelon::test
