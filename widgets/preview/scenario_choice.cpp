#include "widgets/preview/scenario_choice.h"

#include "core/text/battle_text.h"
#include "core/text/explanations.h"
#include "core/text/names.h"

namespace echelon {

ScenarioChoice choiceOf(Manoeuvre manoeuvre)
{
    return {.id = toQString(keyOf(manoeuvre)),
            .name = Explanations::name(manoeuvre),
            .fit = [manoeuvre](const Design& design,
                               WingIndex wing) { return manoeuvreFor(design, manoeuvre, wing); },
            .isAlwaysListed = true};
}

ScenarioChoice ownScenarioChoice(const Design& design, int scenario)
{
    const auto fit = [scenario](const Design& fitted, WingIndex wing) {
        // It may be asked to fit a design from which the scenario has gone.
        Scenario own = scenario < std::ssize(fitted.scenarios) ? fitted.scenarios[scenario] : Scenario();
        own.startWing = own.startWing.value_or(wing);
        return own;
    };
    return {.id = QStringLiteral("own/%1").arg(scenario),
            .name = BattleText::name(design.scenarios[scenario]),
            .fit = fit,
            .scenario = scenario,
            .isAlwaysListed = true};
}

} // namespace echelon
