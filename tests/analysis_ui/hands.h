#pragma once

#include <QStringList>

#include <functional>

class QAbstractItemView;
class QWidget;

namespace echelon::test {

class Editor;

/// Waits, for as long as the slowest machine needs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Until the findings and the switch table speak of the last edit.
void awaitAnalysis(const Editor& editor);

void clickItem(QAbstractItemView* view, int row, int column = 0);
/// Clicks the visible button whose text starts so, mnemonics aside.
void clickLabelled(const QWidget& parent, const char* start);
bool showsButton(const QWidget& parent, const char* start);
/// Of the visible labels.
QStringList labelTexts(const QWidget& parent);

} // namespace echelon::test
