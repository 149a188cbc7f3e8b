#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"

#include <QPointF>

class QPainter;
class QRectF;

namespace echelon {

class ShipArt;

/// An escort group on its stations, to scale, fitted into a box. The design must outlive it.
class EscortPicture {
public:
    EscortPicture(const Design& design, const EscortGroup& group, RuleSet rules, const QRectF& box);

    void paint(QPainter& painter, const ShipArt& art, const ShipId& chosen) const;
    /// Null if no ship is there.
    const ShipSpec* shipAt(QPointF position) const;

private:
    struct Member {
        const ShipSpec* ship = nullptr;
        std::optional<EscortRole> role; ///< None for the principal.
        Offset station;
    };

    QPointF centreOf(const Member& member) const;

    std::vector<Member> m_members;
    QPointF m_origin;
    QPointF m_corner;
    double m_scale = 1; ///< Pixels per su.
};

} // namespace echelon
