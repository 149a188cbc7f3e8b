#pragma once

#include "core/planning/tuning_report.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

class TuningText {
    Q_DECLARE_TR_FUNCTIONS(TuningText)

public:
    /// One line for each change, such as "W2: Eagle 1 (C2) and Champion (F4) trade places".
    static QStringList changes(const Design& given, const Design& tuned);
    /// Says so if it gained little or nothing, and names the two ships whose paths still cross most. Empty if
    /// it gained much and no hulls meet.
    static QString verdict(const Design& given, const Tuning& tuning);

private:
    static QString of(const Design& design, const SlotChange& change);
    static QString of(const Design& design, const Crossing& crossing);
};

} // namespace echelon
