#pragma once

#include "core/analysis/drill.h"
#include "core/analysis/finding.h"

#include <QCoreApplication>
#include <QString>

namespace echelon {

/// The design is the one that the finding was made for.
class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    /// "wing 2, E2" or "W1→W2"
    static QString place(const Design& design, const Finding& finding);
    static QString cause(const Design& design, const Finding& finding);
    /// What to do about it, for a button or an undo step. Empty if nothing helps.
    static QString remedy(const Design& design, const Finding& finding);

    /// "W1→W2"
    static QString switchName(WingPair wings);
    /// "45 s" or "never"
    static QString timeToForm(std::optional<double> seconds);
    /// "Before: hull hits 3, time to form 45 s"
    static QString outcome(const QString& subject, int hullHits, std::optional<double> formedSeconds);
    static QString drill(const DrillResult& result);

private:
    struct CauseWording;
    struct FixWording;

    /// "Kestrel, Anvil, Lance and 4 more"
    static QString shipList(const Design& design, const std::vector<ShipId>& ships);
};

} // namespace echelon
