#pragma once

#include <QStringList>

class QDialog;

// What a player does with the list of commands in either dialog.
namespace echelon::test {

/// Replaces the words in the filter.
void filterCommands(QDialog& dialog, const char* words);
/// To the dialog's widget that has the focus.
void pressIn(QDialog& dialog, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Each as "title|menu|keys".
QStringList commandRows(const QDialog& dialog);

} // namespace echelon::test
