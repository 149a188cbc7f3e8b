#pragma once

#include "tests/editor_rig/editor.h"

#include <QTest>

namespace echelon::test {

/// The text of the bar with this name, or nothing while it is hidden.
QString noticeText(Editor& editor, const char* name);
void clickNotice(Editor& editor, const char* name, const char* button);

/// Puts ship "a" of fleetOf() in the cell, which is one undo step.
void placeShip(Editor& editor, Cell cell = {0, 0});

} // namespace echelon::test
