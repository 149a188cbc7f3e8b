#pragma once

#include <QString>

class QPoint;
class QWidget;

namespace echelon::test {

/// What a player reads of text that Qt may take for markup.
QString asRead(const QString& text);
/// Rests the pointer there, and reads the tooltip. Empty if none shows.
QString tipAt(QWidget* widget, QPoint position);

} // namespace echelon::test
