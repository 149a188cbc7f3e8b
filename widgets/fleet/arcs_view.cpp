#include "widgets/fleet/arcs_view.h"

#include "core/base/find.h"
#include "core/text/names.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

#include <cmath>

namespace echelon {
namespace {

/// As on the game's refit screen.
QColor mountColour(WeaponType type)
{
    switch (type) {
    case WeaponType::Ballistic:
        return {0xff, 0xd7, 0x4a};
    case WeaponType::Energy:
        return {0x55, 0xc4, 0xff};
    case WeaponType::Missile:
        return {0x9b, 0xf0, 0x5a};
    default:
        return theme::unsteered;
    }
}

void paintArc(QPainter& painter, const Weapon& weapon, QPointF mount, double length, double strength)
{
    constexpr double narrowest = 4; // °

    const QColor colour = mountColour(weapon.type);
    const double arc = std::clamp(weapon.arc, narrowest, 360.0);
    const QRectF circle(mount - QPointF(length, length), mount + QPointF(length, length));
    // Wide arcs overlap, and would hide the narrow ones.
    painter.setBrush(theme::faded(colour, strength * (arc < 45 ? 0.22 : 0.06)));
    painter.setPen(QPen(theme::faded(colour, strength * 0.6), 1));
    if (arc < 360)
        painter.drawPie(circle, qRound(16 * (90 + std::fmod(weapon.angle, 360) - arc / 2)), qRound(16 * arc));
    else
        painter.drawEllipse(circle);
}

} // namespace

ArcsView::ArcsView(const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_art(art)
{
    setAccessibleName(tr("Weapon arcs"));
    setToolTip(tr("A longer arc is a longer range, but ranges are not to scale with the hull."));
    connect(&art, &ShipArt::spritesChanged, this, qOverload<>(&QWidget::update));
}

void ArcsView::showShip(const ShipSpec& ship)
{
    m_ship = ship;
    highlight({});
}

void ArcsView::highlight(std::vector<int> weapons)
{
    m_highlighted = std::move(weapons);
    update();
}

void ArcsView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double hullShare = 0.56;   // Of the room, for the collision circle.
    constexpr double largestScale = 1.5; // px/su. A sprite blurs beyond it.

    QPainter painter(this);
    painter.fillRect(rect(), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre = QRectF(rect()).center();
    const double room = std::min(width(), height()) / 2.0 - 4;
    const double circle = std::max(1.0, m_ship.figures.collisionRadius);
    const double scale = std::min(largestScale, room * hullShare / circle);

    double longest = 1;
    double outermost = 0;
    for (const Weapon& weapon : m_ship.weapons) {
        longest = std::max(longest, weapon.canFire() ? weapon.range : 0);
        outermost = std::max(outermost, std::hypot(weapon.place.x, weapon.place.y) * scale);
    }
    // By the square root, so that one long-range missile does not shrink all else to nothing.
    const double reach = std::max(room - 0.8 * outermost, room / 4);
    const auto forEachMount = [&](const auto& paint) {
        for (int index = 0; index < std::ssize(m_ship.weapons); ++index) {
            if (const Weapon& weapon = m_ship.weapons[index]; weapon.canFire())
                paint(weapon, centre - QPointF(weapon.place.y, weapon.place.x) * scale, strengthOf(index));
        }
    };
    forEachMount([&](const Weapon& weapon, QPointF mount, double strength) {
        paintArc(painter, weapon, mount, reach * std::sqrt(weapon.range / longest), strength);
    });
    m_art.paintShip(painter, m_ship, {centre, circle * scale, theme::faint});
    forEachMount([&](const Weapon& weapon, QPointF mount, double strength) {
        const double dot = 2.0 + static_cast<int>(weapon.size);
        painter.setPen(QPen(theme::space, 1));
        painter.setBrush(theme::faded(mountColour(weapon.type), std::min(1.0, 2.5 * strength)));
        painter.drawEllipse(mount, dot, dot);
    });
    paintKey(painter);
}

double ArcsView::strengthOf(int weapon) const
{
    if (m_highlighted.empty())
        return m_ship.weapons[weapon].pointDefence ? 0.4 : 1;
    return contains(m_highlighted, weapon) ? 1.5 : 0.12;
}

void ArcsView::paintKey(QPainter& painter) const
{
    painter.setFont(theme::smallFont());
    QRect line = rect().adjusted(6, 0, 0, -4);
    for (const WeaponType type : allOf<WeaponType>()) {
        if (findIf(m_ship.weapons,
                   [&](const Weapon& weapon) { return weapon.canFire() && weapon.type == type; })) {
            painter.setPen(mountColour(type));
            QRect written;
            painter.drawText(line, Qt::AlignBottom | Qt::TextSingleLine, Names::of(type), &written);
            line.setLeft(written.right() + 10);
        }
    }
}

} // namespace echelon
