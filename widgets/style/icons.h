#pragma once

#include <QIcon>

#include <functional>

namespace echelon {

/// resources/icons/NAME.svg, in the palette's text colour. IconDrawing says what the file may use.
QIcon icon(const char* name);

/// A letter on a coloured chip, as tightness and roles are shown everywhere.
void paintBadge(QPainter& painter, const QRectF& box, const QString& letter, QColor colour);
QIcon badgeIcon(const QString& letter, QColor colour);

/// The mark of command.
void paintStar(QPainter& painter, const QRectF& box, QColor colour);
QIcon starIcon();

using IconPainter = std::function<void(QPainter&, const QRectF&)>;

/// An icon that is drawn afresh at each size, and so is crisp at any scale factor.
QIcon paintedIcon(IconPainter paint);

} // namespace echelon
