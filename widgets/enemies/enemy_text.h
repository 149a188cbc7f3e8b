#pragma once

#include "core/io/built_in.h"

#include <QCoreApplication>

namespace echelon {

class EnemyText {
    Q_DECLARE_TR_FUNCTIONS(EnemyText)

public:
    static double dpOf(const std::vector<ShipSpec>& ships);
    /// "240"
    static QString dp(const std::vector<ShipSpec>& ships);
    /// "Hegemony, 240 DP"
    static QString title(const EnemyFleet& enemy);
};

} // namespace echelon
