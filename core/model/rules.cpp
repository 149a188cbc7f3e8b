#include "core/model/rules.h"

#include <set>
#include <unordered_set>
#include <utility>

namespace echelon {
namespace {

using IdSet = std::unordered_set<std::string_view>;

class RuleChecker {
public:
    explicit RuleChecker(const Design& design)
        : m_design(design)
    {
    }

    std::vector<Breach> run() &&
    {
        checkFleet();
        for (WingIndex wing = 0; wing < wingCount; ++wing)
            checkWing(wing);
        for (int group = 0; group < std::ssize(m_design.escortGroups); ++group)
            checkGroup(group);
        checkCommander();
        for (int scenario = 0; scenario < std::ssize(m_design.scenarios); ++scenario)
            checkScenario(scenario);
        std::ranges::stable_sort(m_breaches, {}, &Breach::severity);
        return std::move(m_breaches);
    }

private:
    void require(bool holds, Rule rule, const Breach& place)
    {
        if (!holds)
            m_breaches.emplace_back(place).rule = rule;
    }

    void checkFleet()
    {
        for (const ShipSpec& ship : m_design.fleet) {
            m_fleet.insert(ship.id);
            if (ship.flagship)
                require(&ship == m_flagship, Rule::OneFlagship, {.ship = ship.id});
        }
    }

    void checkWing(WingIndex wing)
    {
        std::set<Cell> cells;
        IdSet ships;
        bool hasAdmiral = false;
        for (const Slot& slot : m_design.wings[wing].slots) {
            const Occupant& occupant = slot.occupant;
            const Breach place{.ship = occupant.shipId, .wing = wing, .cell = slot.cell};
            require(cells.insert(slot.cell).second, Rule::OneSlotPerCell, place);
            require(occupant.isNamed() != occupant.shipClass.has_value(), Rule::ShipOrClass, place);
            if (slot.isAdmiral) {
                require(!std::exchange(hasAdmiral, true), Rule::OneAdmiral, place);
                require(occupant.isNamed(), Rule::AdmiralIsNamed, place);
            }
            if (!occupant.isNamed())
                continue;
            m_inWings.insert(occupant.shipId);
            require(ships.insert(occupant.shipId).second, Rule::OncePerWing, place);
            require(m_fleet.contains(occupant.shipId), Rule::ShipIsInFleet, place);
            if (m_flagship && m_flagship->id == occupant.shipId)
                require(slot.cell == centreCell, Rule::FlagshipAtCentre, place);
        }
    }

    void checkGroup(int index)
    {
        const EscortGroup& group = m_design.escortGroups[index];
        require(!group.principalId.empty(), Rule::GroupHasPrincipal, {.group = index});
        require(group.slots.size() <= maxEscorts, Rule::GroupSize,
                {.ship = group.principalId, .group = index});
        checkMember(group.principalId, index);
        for (const EscortSlot& slot : group.slots) {
            const Occupant& occupant = slot.occupant;
            const Breach place{.ship = occupant.shipId, .group = index};
            require(occupant.isNamed(), Rule::EscortIsNamed, place);
            require(!occupant.isNamed() || !occupant.shipClass, Rule::ShipOrClass, place);
            checkMember(occupant.shipId, index);
        }
    }

    void checkMember(const ShipId& ship, int group)
    {
        if (ship.empty())
            return;
        const Breach place{.ship = ship, .group = group};
        require(!m_inWings.contains(ship), Rule::WingOrGroup, place);
        require(m_inGroups.insert(ship).second, Rule::OneGroup, place);
        require(m_fleet.contains(ship), Rule::ShipIsInFleet, place);
    }

    void checkCommander()
    {
        const bool steersAnyone = !m_design.usedWings().empty() || !m_design.escortGroups.empty();
        if (steersAnyone && !m_design.fleet.empty())
            require(m_flagship || m_design.wings[m_design.activeWing].admiralSlot(), Rule::HasCommander, {});
    }

    void checkScenario(int index)
    {
        const Scenario& scenario = m_design.scenarios[index];
        std::unordered_set<ShipId> ids;
        for (const ShipId& id : scenario.ownIds()) {
            require(ids.insert(id).second && !m_fleet.contains(id), Rule::ScenarioIdIsUnique,
                    {.ship = id, .scenario = index});
        }
        // Adding a missing id to the known ones reports it only once.
        for (const ShipId& id : scenario.namedIds()) {
            require(m_fleet.contains(id) || !ids.insert(id).second, Rule::ScenarioShipExists,
                    {.ship = id, .scenario = index});
        }
        forEachPlan(scenario, [&](const ShipId& id, const AttackPlan& plan) {
            require(switchesAgree(plan.switches) && switchesAgree(plan.wingSwitches),
                    Rule::ScenarioSwitchesAgree, {.ship = id, .scenario = index});
        });
        const int hostiles = scenario.hostileCount();
        for (int cue = 0; cue < std::ssize(scenario.cues); ++cue) {
            if (const auto* call = std::get_if<CallTarget>(&scenario.cues[cue].action);
                call && call->hostile) {
                require(*call->hostile >= 0 && *call->hostile < hostiles, Rule::ScenarioCallsAHostile,
                        {.scenario = index, .cue = cue});
            }
        }
        for (const ImpossibleFigure& figure : impossibleFigures(scenario))
            require(false, Rule::ScenarioFigureIsPossible,
                    {.ship = figure.ship, .scenario = index, .figure = figure});
    }

    const Design& m_design;
    const ShipSpec* m_flagship = m_design.flagship();
    IdSet m_fleet;
    IdSet m_inWings;
    IdSet m_inGroups;
    std::vector<Breach> m_breaches;
};

} // namespace

std::vector<Breach> checkRules(const Design& design)
{
    return RuleChecker(design).run();
}

bool hasErrors(const std::vector<Breach>& breaches)
{
    return std::ranges::any_of(breaches,
                               [](const Breach& breach) { return breach.severity() == Severity::Error; });
}

} // namespace echelon
