#pragma once

#include "core/model/combat_role.h"

#include <QIcon>

// Combat roles are shown by shapes, since letters stand for tightness and for escorts' roles.
namespace echelon {

void paintRoleMark(QPainter& painter, const QRectF& box, CombatRole role, QColor colour);
/// In the role's colour, for lists and menus.
QIcon roleIcon(CombatRole role);

} // namespace echelon
