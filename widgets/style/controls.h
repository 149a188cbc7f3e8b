#pragma once

#include <QBoxLayout>

#include <functional>

class QAction;
class QComboBox;
class QMenu;
class QPainter;
class QToolButton;

// The pieces that every panel is built from.
namespace echelon {

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A button whose menu `fill` writes each time it opens.
QToolButton* menuButton(const QIcon& icon, const QString& text, const std::function<void(QMenu&)>& fill);

/// Leaves the list alone, and returns false, if it holds these texts already. A long one is slow to fill.
bool replaceItems(QComboBox& box, const QStringList& texts);

/// A null widget stands for a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* panelLayout(QWidget* panel);

/// One line, in a smaller font if the painter's is too wide, and cut short only if that is not enough.
void paintFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text);

/// Says, in the middle of an empty panel, what to do next.
void paintHint(QPainter& painter, const QRect& area, const QString& hint, QColor colour);

} // namespace echelon
