#pragma once

#include "widgets/forms/bound_form.h"
#include "widgets/scenario/scenario_editor.h"

#include <QCoreApplication>

namespace echelon {

/// The fields for the attack plan of the chosen hostile or friend.
class PlanFields {
    Q_DECLARE_TR_FUNCTIONS(PlanFields)

public:
    static void addTo(BoundForm<Scenario>& form, const ScenarioEditor& editor);

private:
    struct Target {
        ShipId id;
        QString name;
    };

    static void addTargets(BoundForm<AttackPlan>& form, const ScenarioEditor& editor);
    static void addSwitches(BoundForm<AttackPlan>& form, const ScenarioEditor& editor);
    /// None comes first, and `present` is among them even if it is missing or on the wrong side.
    static std::vector<Target> targets(const ScenarioEditor& editor, bool wantsAlly, const ShipId& present);
};

} // namespace echelon
