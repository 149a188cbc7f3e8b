#include "widgets/scenario/plan_fields.h"

#include "core/base/find.h"
#include "core/io/name_limit.h"
#include "core/model/scenario_edits.h"
#include "core/model/scenario_limits.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"

namespace echelon {
namespace {

/// Null for a friend who is missing from the fleet.
const ShipSpec* planOwner(const ScenarioEditor& editor)
{
    const Hostile* hostile = editor.part().hostileIn(*editor.scenario());
    return hostile ? &hostile->spec : editor.design().ship(editor.part().ship);
}

AttackPlan chosenPlan(const ScenarioEditor& editor, const Scenario& scenario)
{
    if (const Hostile* hostile = editor.part().hostileIn(scenario))
        return hostile->plan;
    if (const AttackPlan* plan = scenario.planOf(editor.part().ship))
        return *plan;
    const ShipSpec* owner = planOwner(editor);
    return owner ? usualPlan(*owner) : AttackPlan();
}

bool ownerIsCarrier(const ScenarioEditor& editor)
{
    const ShipSpec* owner = planOwner(editor);
    return owner && owner->isCarrier();
}

} // namespace

void PlanFields::addTo(BoundForm<Scenario>& form, const ScenarioEditor& editor)
{
    // A friend has no plan of its own until the first edit, so this is no plain part of the scenario.
    auto* fields = new BoundForm<AttackPlan>([&form, &editor](const QString& field, const auto& change) {
        form.edit(field, [&](Scenario& scenario) {
            AttackPlan plan = chosenPlan(editor, scenario);
            change(plan);
            if (Hostile* hostile = editor.part().hostileIn(scenario))
                hostile->plan = plan;
            else if (editor.part().kind == PartKind::Friend && plan != chosenPlan(editor, scenario))
                setPlan(scenario, editor.part().ship, plan);
        });
    });
    form.addWidget(fields);
    form.onDisplay(
        [fields, &editor](const Scenario& scenario) { fields->display(chosenPlan(editor, scenario)); });

    fields->addFlag(tr("Arrives in the second wave"), &AttackPlan::secondWave);
    auto& pilot = fields->addFold(tr("Pilot's behaviour"));
    addTargets(pilot, editor);
    pilot.addNumber(tr("Stand-off range"), {weaponRangeLimits, 0, tr("su"), 100}, &AttackPlan::standOffRange);
    pilot.addNumber(tr("Skill"), {skillLimits}, &AttackPlan::skill);
    pilot.explainLast(tr("Helps in ramming, re-arming and changing target."));
    addSwitches(pilot, editor);
}

std::vector<PlanFields::Target> PlanFields::targets(const ScenarioEditor& editor, bool wantsAlly,
                                                    const ShipId& present)
{
    const Scenario& scenario = *editor.scenario();
    const bool wantsFriend = (editor.part().kind == PartKind::Friend) == wantsAlly;
    const ShipSpec* owner = planOwner(editor);
    std::vector<Target> all{{{}, tr("None")}};
    const auto offer = [&](const ShipSpec& ship, bool isFriend, const QString& name) {
        if (isFriend == wantsFriend && &ship != owner)
            all.push_back({ship.id, name});
    };
    for (const ShipSpec& ship : editor.design().fleet)
        offer(ship, true, Names::ship(editor.design(), ship));
    QStringList names = BattleText::hostiles(scenario);
    for (const HostileGroup& group : scenario.groups) {
        for (const Hostile& hostile : group.ships)
            offer(hostile.spec, false, names.takeFirst());
    }
    for (const Base& base : scenario.bases)
        offer(base.spec, base.isFriendly, shownName(base.spec.label()));
    if (!findBy(all, &Target::id, present))
        all.push_back({present, tr("⚠ %1 (no such target)").arg(toQString(present))});
    return all;
}

void PlanFields::addTargets(BoundForm<AttackPlan>& form, const ScenarioEditor& editor)
{
    const auto add = [&](const QString& name, ShipId AttackPlan::*member, bool wantsAlly) {
        const auto list = [&editor, member, wantsAlly](const AttackPlan& plan) {
            Choices choices;
            for (const Target& target : targets(editor, wantsAlly, plan.*member)) {
                if (target.id == plan.*member)
                    choices.current = static_cast<int>(choices.names.size());
                choices.names << target.name;
            }
            return choices;
        };
        form.addChoice(name, list, [&editor, member, wantsAlly](AttackPlan& plan, int index) {
            plan.*member = targets(editor, wantsAlly, plan.*member).at(index).id;
        });
    };
    add(tr("Kill target"), &AttackPlan::killTarget, false);
    add(tr("Escort target"), &AttackPlan::escortTarget, true);
    add(tr("Fighters dock at"), &AttackPlan::dockTarget, true);
    form.showLastWhen(
        [&editor](const AttackPlan& plan) { return ownerIsCarrier(editor) || !plan.dockTarget.empty(); });
}

void PlanFields::addSwitches(BoundForm<AttackPlan>& form, const ScenarioEditor& editor)
{
    constexpr std::array forFighters{Switch::QuickStrike,
                                     Switch::PointBlank,
                                     Switch::ReturnHome,
                                     Switch::GuardBase,
                                     Switch::AvoidBase,
                                     Switch::AttackDangerous,
                                     Switch::AttackGround,
                                     Switch::FireTargetsOfEscorted,
                                     Switch::MovementTargetsOfEscorted};

    // One that is on is shown even where it has no use, so that it can be turned off.
    const auto add = [](BoundForm<Switches>& group, Switch which, bool hasUse) {
        const auto isOn = [which](Switches switches) { return switches.has(which); };
        QCheckBox* box = group.addFlag(BattleText::name(which), isOn, [which](Switches& switches, bool on) {
            setSwitch(switches, which, on);
        });
        group.explainLast(BattleText::meaning(which));
        if (!hasUse)
            group.showLastWhen(isOn);
        return box;
    };
    auto& own = form.addPart<Switches>([](auto& plan) { return &plan.switches; });
    own.addHeading(tr("Options"));
    auto& wings = form.addPart<Switches>(
        [&editor](auto& plan) { return ownerIsCarrier(editor) ? &plan.wingSwitches : nullptr; });
    wings.addHeading(tr("Options for its fighters"));
    for (const Switch which : allOf<Switch>()) {
        add(own, which, which < Switch::QuickStrike);
        add(wings, which, contains(forFighters, which))
            ->setAccessibleName(tr("Fighters: %1").arg(BattleText::name(which)));
    }
}

} // namespace echelon
