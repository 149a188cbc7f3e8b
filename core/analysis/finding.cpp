#include "core/analysis/finding.h"

#include <tuple>

namespace echelon {

std::string_view Finding::key() const
{
    return std::visit([](const auto& kind) { return kind.key; }, problem);
}

Severity Finding::severity() const
{
    const auto* broken = as<problem::BrokenRule>();
    return broken ? broken->breach.severity() : Severity::Warning;
}

bool Finding::isSameAs(const Finding& other) const
{
    if (problem.index() != other.problem.index())
        return false;
    if (const auto* broken = as<problem::BrokenRule>())
        return broken->breach == other.as<problem::BrokenRule>()->breach;
    return wing == other.wing && fromWing == other.fromWing && cell == other.cell && ships == other.ships;
}

bool comesBefore(const Finding& first, const Finding& second)
{
    const auto rank = [](const Finding& finding) {
        return std::tuple(finding.severity(), !finding.as<problem::BrokenRule>(), -finding.cost);
    };
    return rank(first) < rank(second);
}

} // namespace echelon
