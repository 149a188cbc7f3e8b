#pragma once

#include "core/analysis/cover.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

class CoverText {
    Q_DECLARE_TR_FUNCTIONS(CoverText)

public:
    /// Both must outlive it.
    CoverText(const Design& design, const Cover& cover);

    QStringList summary() const;
    /// "20°: 3100 damage/s, meets Anvil first"
    QString approach(const Approach& approach) const;
    /// The fire at a place, and then a line for each ship that has it in range.
    QStringList place(Vec2 point) const;
    /// "Anvil: 300, and 900 blocked by Kestrel"
    QString shipFire(const ShipFire& fire) const;
    QString ship(StationIndex station) const;

    static QString damage(double perSecond);
    static QString percent(double share);
    /// "+12%", or empty if `after` rounds to the same.
    static QString change(double before, double after);

private:
    const Design& m_design;
    const Cover& m_cover;
};

} // namespace echelon
