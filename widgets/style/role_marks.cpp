#include "widgets/style/role_marks.h"

#include "widgets/style/icons.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace echelon {
namespace {

/// Within the square from -1 to 1.
QPainterPath markOf(CombatRole role)
{
    QPainterPath path;
    const auto add = [&](const QPolygonF& corners) {
        path.addPolygon(corners);
        path.closeSubpath();
    };
    switch (role) {
    case CombatRole::Line: // A shield.
        add({{{-0.85, -0.9}, {0.85, -0.9}, {0.85, 0.25}, {0, 1}, {-0.85, 0.25}}});
        break;
    case CombatRole::Flanker: // Two chevrons.
        for (const double y : {-1.0, -0.1})
            add({{{0, y}, {0.9, y + 0.6}, {0.9, y + 1.1}, {0, y + 0.5}, {-0.9, y + 1.1}, {-0.9, y + 0.6}}});
        break;
    case CombatRole::MissileSupport: // A missile.
        add({{{0, -1},
              {0.32, -0.5},
              {0.32, 0.3},
              {0.8, 1},
              {0, 0.7},
              {-0.8, 1},
              {-0.32, 0.3},
              {-0.32, -0.5}}});
        break;
    case CombatRole::Carrier: // Three fighters.
        for (const QPointF nose : {QPointF(0, -1), QPointF(-0.55, 0.05), QPointF(0.55, 0.05)})
            add({{nose, nose + QPointF(0.45, 0.85), nose + QPointF(-0.45, 0.85)}});
        break;
    case CombatRole::Phase: // A ring.
        path.addEllipse(QPointF(), 0.9, 0.9);
        path.addEllipse(QPointF(), 0.52, 0.52);
        break;
    case CombatRole::Civilian: // A crate.
        path.addRect(-0.85, -0.7, 1.7, 0.5);
        path.addRect(-0.7, -0.05, 1.4, 0.85);
        break;
    }
    return path;
}

} // namespace

void paintRoleMark(QPainter& painter, const QRectF& box, CombatRole role, QColor colour)
{
    const QTransform place = QTransform::fromTranslate(box.center().x(), box.center().y())
                                 .scale(box.width() / 2, box.height() / 2);
    painter.fillPath(place.map(markOf(role)), colour);
}

QIcon roleIcon(CombatRole role)
{
    return paintedIcon([role](QPainter& painter, const QRectF& box) {
        const double margin = box.width() / 7;
        paintRoleMark(painter, box.adjusted(margin, margin, -margin, -margin), role,
                      theme::onPanel(theme::colourOf(role)));
    });
}

} // namespace echelon
