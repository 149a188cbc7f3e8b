#pragma once

#include <QStringList>

#include <functional>

class QAbstractItemView;
class QWidget;

// What a player does in any window.
namespace echelon::test {

/// Runs the event loop until it holds. The wait ends early, so it can be long enough for any machine.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Until then, keys would go to the shortcuts of the window that was active before.
void activate(QWidget& window);

void clickItem(QAbstractItemView* view, int row, int column = 0);
/// Clicks the visible button with this text, or else the first whose text starts so, mnemonics aside.
void clickLabelled(const QWidget& parent, const char* start);
bool showsButton(const QWidget& parent, const char* start);
/// Of the visible labels.
QStringList labelTexts(const QWidget& parent);

} // namespace echelon::test
