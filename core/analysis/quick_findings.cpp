#include "core/analysis/checks.h"
#include "core/analysis/findings.h"
#include "core/sim/deployment.h"

namespace echelon {
namespace {

/// None where only the player can know which of two things was meant.
std::optional<Fix> fixForBreach(const Design& design, const Breach& breach)
{
    const Rule rule = breach.rule;
    if (rule == Rule::OneFlagship)
        return fix::MakeFlagship{design.flagship()->id};
    if (rule == Rule::HasCommander)
        return fix::MakeFlagship{std::ranges::max_element(design.fleet, {}, &ShipSpec::size)->id};
    if (rule == Rule::ShipIsInFleet)
        return fix::ForgetShip{breach.ship};
    if (rule == Rule::WingOrGroup)
        return fix::LeaveWings{breach.ship};
    if (rule == Rule::EscortIsNamed)
        return fix::DropNamelessEscorts{};
    if (!breach.wing || !breach.cell)
        return std::nullopt;

    // An edit finds a slot by its cell, so it could hit the wrong one of two.
    if (std::ranges::count(design.wings[*breach.wing].slots, *breach.cell, &Slot::cell) > 1)
        return std::nullopt;
    if (rule == Rule::OneAdmiral || rule == Rule::AdmiralIsNamed)
        return fix::DismissAdmiral{*breach.wing, *breach.cell};
    if (rule == Rule::OncePerWing || rule == Rule::FlagshipAtCentre ||
        (rule == Rule::ShipOrClass && breach.ship.empty()))
        return fix::ClearCells{*breach.wing, {*breach.cell}};
    return std::nullopt;
}

Finding findingOfBreach(const Design& design, const Breach& breach)
{
    return {.problem = problem::BrokenRule{breach},
            .ships = breach.ship.empty() ? std::vector<ShipId>() : std::vector{breach.ship},
            .wing = breach.wing,
            .cell = breach.cell,
            .fix = fixForBreach(design, breach)};
}

} // namespace

std::vector<Finding> quickFindings(const Design& design, RuleSet rules, const Workers& workers)
{
    const std::vector<Breach> breaches = checkRules(design);
    std::vector<Finding> findings;
    findings.reserve(breaches.size());
    for (const Breach& breach : breaches)
        findings.push_back(findingOfBreach(design, breach));
    if (hasErrors(breaches))
        return findings;

    const Design deployed = withDeployedShipsOnly(design, rules);
    const Checked checked{design, deployed, rules, workers};
    for (const auto check : {checkRoster, checkSlots, checkEscorts, checkLayouts})
        check(checked, findings);
    std::ranges::stable_sort(findings, comesBefore);
    return findings;
}

} // namespace echelon
