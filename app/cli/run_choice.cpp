#include "app/cli/run_choice.h"

#include "app/cli/console.h"
#include "core/base/find.h"
#include "core/model/scenario_limits.h"
#include "core/sim/manoeuvres.h"

namespace echelon::cli {
namespace {

WingPair wingPair(const QString& text)
{
    const auto wings = wholeNumbers(text, {{1, wingCount}, {1, wingCount}});
    if (wings.empty())
        throw WrongCall{
            Console::tr("expected two wings from 1 to 9, such as 1:2, but found \"%1\"").arg(text)};
    return {wings[0] - 1, wings[1] - 1};
}

} // namespace

Option RunChoice::switchOption(QString help)
{
    return {"--switch", std::move(help), [this](const QString& text) { m_drill = wingPair(text); },
            "FROM:TO"};
}

Option RunChoice::scenarioOption()
{
    return textOption("--scenario", "NAME",
                      Console::tr("Fly one of the design's scenarios, or cruise, turn, wing-cycle, contact, "
                                  "skirmish, ambush, carrier-strike or base-defence"),
                      m_scenario);
}

void RunChoice::refuseBoth() const
{
    if (m_drill && !m_scenario.isEmpty())
        throw WrongCall{Console::tr("give --switch or --scenario, but not both")};
}

Scenario RunChoice::scenarioFor(const Design& design) const
{
    if (m_drill)
        return switchDrill(m_drill->from, m_drill->to);
    const std::string name = m_scenario.toStdString();
    if (const Scenario* own =
            findIf(design.scenarios, [&](const Scenario& any) { return sameKey(any.name, name); }))
        return withinLimits(*own);
    if (const auto manoeuvre = fromKey<Manoeuvre>(name))
        return manoeuvreFor(design, *manoeuvre, design.activeWing);
    constexpr auto builtIn = enumKeys(Manoeuvre{});
    std::vector<std::string_view> names(builtIn.begin(), builtIn.end());
    for (const Scenario& own : design.scenarios)
        names.emplace_back(own.name);
    refuseChoice(m_scenario, names);
}

} // namespace echelon::cli
