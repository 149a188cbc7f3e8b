#pragma once

#include "core/model/design.h"
#include "widgets/style/icons.h"

#include <QCoreApplication>

namespace echelon {

class ShipArt;

/// Explains the signs that one picture uses. The design and the art must outlive it.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    static constexpr int width = 270;

    Legend(const Design& design, const Wing& wing, const ShipArt& art);
    Legend(const Design& design, const EscortGroup& group, const ShipArt& art);

    int height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Entry {
        IconPainter paintSign;
        QString name;
        QString meaning;
    };

    void addShip(const ShipSpec& ship, QColor colour, const QString& name, const QString& meaning);
    void addCombatRoles(const Design& design, const Wing& wing);

    const ShipArt& m_art;
    std::vector<Entry> m_entries;
};

} // namespace echelon
