#pragma once

#include "tests/editor_rig/editor.h"

#include <QTest>

namespace echelon::test {

/// The text of the bar with this name, or nothing while it is hidden.
QString noticeText(Editor& editor, const char* name);
void clickNotice(Editor& editor, const char* name, const char* button);

/// Puts ship "a" of fleetOf() in the cell, which is one undo step.
void placeShip(Editor& editor, Cell cell = {0, 0});

/// Runs the event loop until it holds. The wait ends early, so it can be long enough for any machine.
template <class Condition>
bool eventually(Condition condition)
{
    constexpr int patience = 60'000; // ms
    return QTest::qWaitFor(condition, patience);
}

} // namespace echelon::test
