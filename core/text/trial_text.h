#pragma once

#include "core/analysis/trial.h"

#include <QCoreApplication>

namespace echelon {

/// What the player reads of a battle's report and of a trial.
class TrialText {
    Q_DECLARE_TR_FUNCTIONS(TrialText)

public:
    static QString name(AttackFrom approach);
    static QString name(BattleMeasure measure);
    static QString meaning(BattleMeasure measure);
    /// The wing, or "Formation off".
    static QString name(const Design& design, TrialEntry entry);

    /// "42", "63%" or "12,400".
    static QString figure(BattleMeasure measure, double value);
    /// "42 ± 6"
    static QString figure(BattleMeasure measure, const Average& average);

    /// One sentence on what each side lost.
    static QString outcome(const BattleReport& report);
    /// Which wing did better, or that the runs cannot tell them apart.
    static QString verdict(const Design& design, const Trial& trial);
    /// That trials compare formations, and forecast nothing.
    static QString caveat();

private:
    static QString number(BattleMeasure measure, double value);
    static QString withUnit(BattleMeasure measure, const QString& number);
};

} // namespace echelon
