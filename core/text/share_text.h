#pragma once

#include "core/planning/share_code.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

/// What the player reads about codes, and about fitting a layout to a fleet.
class ShareText {
    Q_DECLARE_TR_FUNCTIONS(ShareText)

public:
    static QString of(CodeFault fault);
    static QString tooLargeForCode();
    /// One sentence on what was filled, and one for each thing that was not as in the code.
    static QStringList of(const Adoption& adoption);
};

} // namespace echelon
