#include "core/analysis/findings.h"
#include "core/analysis/rest_checks.h"
#include "core/sim/deployment.h"

namespace echelon {
namespace {

/// None where only the player can know which of two things was meant.
std::optional<Fix> fixFor(const Design& design, const Breach& breach)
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
        return fix::ClearCell{*breach.wing, *breach.cell};
    return std::nullopt;
}

Finding findingOf(const Design& design, const Breach& breach)
{
    return {.kind = FindingKind::BrokenRule,
            .ships = breach.ship.empty() ? std::vector<ShipId>() : std::vector{breach.ship},
            .wing = breach.wing,
            .cell = breach.cell,
            .breach = breach,
            .fix = fixFor(design, breach)};
}

} // namespace

std::vector<Finding> quickFindings(const Design& design, RuleSet rules)
{
    const std::vector<Breach> breaches = checkRules(design);
    std::vector<Finding> findings(breaches.size());
    std::ranges::transform(breaches, findings.begin(),
                           [&](const Breach& breach) { return findingOf(design, breach); });
    if (hasErrors(breaches))
        return findings;

    const Design deployed = withDeployedShipsOnly(design, rules);
    for (const WingIndex wing : design.usedWings()) {
        const WingAtRest atRest(deployed, wing, rules);
        checkClassSlots(atRest, design, findings);
        checkAdmiral(atRest, findings);
        checkStations(atRest, findings);
        checkPace(atRest, findings);
        checkTurn(atRest, findings);
    }
    if (!design.escortGroups.empty()) {
        const WingAtRest atRest(deployed, design.activeWing, rules);
        checkSupports(atRest, findings);
        checkEscortStations(atRest, findings);
        checkEscortPace(atRest, findings);
    }
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

} // namespace echelon
