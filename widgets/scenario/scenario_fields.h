#pragma once

#include "widgets/forms/bound_form.h"
#include "widgets/scenario/scenario_editor.h"

#include <QCoreApplication>

namespace echelon {

/// The fields for a scenario's settings, groups, hostiles, bases and friends. Those of the chosen part show.
class ScenarioFields {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFields)

public:
    static void addTo(BoundForm<Scenario>& form, ScenarioEditor& editor);
    static QStringList wingNames(const Design& design);

private:
    static void addSettings(BoundForm<Scenario>& form, const ScenarioEditor& editor);
    static void addRoute(BoundForm<Route>& form);
    static void addPosition(BoundForm<Vec2>& form);
    static void addGroup(BoundForm<HostileGroup>& form);
    static void addHullChoice(BoundForm<ShipSpec>& form, const ScenarioEditor& editor);
    static void addCell(BoundForm<HostileGroup>& form, const ScenarioEditor& editor);
};

} // namespace echelon
