#include "core/catalog/effects.h"

#include "core/base/find.h"

namespace echelon {
namespace {

using Kind = Modifier::Kind;

/// From −1 at no readiness to 1 at full, and 0 from 50% to 70%.
double readinessScale(double readiness)
{
    constexpr double low = 0.5;
    if (readiness < low)
        return readiness / low - 1;
    return std::max(0.0, (readiness - usualReadiness) / (1 - usualReadiness));
}

EnumTable<EffectScale, double> scalesOf(const Catalog& catalog, const CatalogHull& hull,
                                        const Fitting& fitting, const Crew& crew)
{
    constexpr double fullBonusBays = 8;
    constexpr double fullBonusDp = 240;

    double addedWingOp = 0;
    for (std::size_t bay = hull.builtIn.wings.size(); bay < fitting.wings.size(); ++bay) {
        if (const CatalogWing* wing = findById(catalog.wings, fitting.wings[bay]))
            addedWingOp += wing->ordnancePoints;
    }
    const auto dMods = std::ranges::count_if(fitting.hullMods, [&](const std::string& id) {
        const CatalogHullMod* hullMod = findById(catalog.hullMods, id);
        return hullMod && hullMod->isDMod;
    });
    const double fleetBays = std::max<double>(crew.command.fighterBays, fullBonusBays);

    EnumTable<EffectScale, double> scales;
    scales[EffectScale::Once] = 1;
    scales[EffectScale::DModEffect] = 1;
    scales[EffectScale::Readiness] = readinessScale(crew.readiness);
    scales[EffectScale::Vent] = fitting.vents;
    scales[EffectScale::Capacitor] = fitting.capacitors;
    scales[EffectScale::DMod] = static_cast<double>(dMods);
    scales[EffectScale::BaseDp] = hull.dp;
    scales[EffectScale::FiveWingOp] = std::max(1.0, std::ceil(addedWingOp / 5));
    // The game rounds this bonus of 10% to a whole percentage.
    scales[EffectScale::FleetBays] = std::round(10 * fullBonusBays / fleetBays) / 10;
    scales[EffectScale::FleetDp] = fullBonusDp / std::max(crew.command.combatDp, fullBonusDp);
    return scales;
}

Circumstances circumstancesOf(const CatalogHull& hull, const Fitting& fitting, const Crew& crew)
{
    const auto isLargeBallistic = [](const auto& entry) {
        return entry.second.type == WeaponType::Ballistic && entry.second.size == WeaponSize::Large;
    };
    const auto isNeural = [](const std::string& id) { return id.starts_with("neural_"); };
    Circumstances ship;
    ship.addIf(crew.captain.has_value(), Circumstance::Captain);
    ship.addIf(std::ranges::any_of(hull.mounts, isLargeBallistic), Circumstance::LargeBallisticSlot);
    ship.addIf(fitting.hullMods.contains("automated"), Circumstance::Automated);
    ship.addIf(std::ranges::any_of(fitting.hullMods, isNeural), Circumstance::NeuralLink);
    ship.addIf(fitting.hullMods.contains("vast_hangar"), Circumstance::VastHangar);
    return ship;
}

/// Nothing if the ship lacks the row's hull mod or skill.
std::optional<Circumstances> sourceOn(const EffectRow& row, const Fitting& fitting, const Crew& crew)
{
    Circumstances source;
    if (row.source == EffectSource::EveryShip)
        return source;
    if (row.source == EffectSource::HullMod) {
        source.addIf(fitting.sMods.contains(row.id), Circumstance::SMod);
        return fitting.hullMods.contains(row.id) ? std::optional(source) : std::nullopt;
    }
    if (row.source == EffectSource::CaptainSkill && !crew.captain)
        return std::nullopt;
    const int* level = findById(
        row.source == EffectSource::CaptainSkill ? crew.captain->skills : crew.command.skills, row.id);
    if (!level || *level < 1)
        return std::nullopt;
    source.addIf(*level > 1, Circumstance::Elite);
    return source;
}

std::string sourceName(const EffectRow& row, const Catalog& catalog)
{
    if (row.source == EffectSource::HullMod)
        return catalog.hullModName(row.id);
    const std::string* name = findById(catalog.skillNames, row.id);
    return name ? *name : row.id;
}

double cutPast(double value, double threshold, double multiplier)
{
    return value > threshold ? threshold + (value - threshold) * multiplier : value;
}

double sumOf(const std::vector<Modifier>& steps, Kind kind)
{
    double sum = 0;
    for (const Modifier& step : steps)
        sum += step.kind == kind ? step.amount : 0;
    return sum;
}

} // namespace

ShipEffects::ShipEffects(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting,
                         const Crew& crew)
    : m_ofShip(circumstancesOf(hull, fitting, crew))
{
    for (const EffectRow& row : effectTable()) {
        if (const auto source = sourceOn(row, fitting, crew))
            m_effects.push_back({&row, sourceName(row, catalog), *source});
    }
    auto scales = scalesOf(catalog, hull, fitting, crew);
    if (gives(Ability::HalvedDMods))
        scales[EffectScale::DModEffect] /= 2;
    for (Effect& effect : m_effects) {
        const EffectRow& row = *effect.row;
        const double neutral = row.kind == Kind::Multiplier ? 1 : 0;
        const double full = row.amount[hull.size.value_or(HullSize::Frigate)];
        effect.amount = neutral + (full - neutral) * std::min(scales[row.scale], row.mostScale);
    }
    m_ofShip.addIf(apply(Stat::FighterBays, hull.fighterBays, {}).value > 0, Circumstance::Bays);
}

bool ShipEffects::holds(const Effect& effect, Circumstances weapon) const
{
    const auto unmet = [&](Circumstances asked) {
        return asked.without(effect.ofSource).without(m_ofShip).without(weapon);
    };
    return unmet(effect.row->required).isEmpty() && unmet(effect.row->excluded) == effect.row->excluded;
}

bool ShipEffects::gives(Ability ability, Circumstances weapon) const
{
    return findIf(m_effects, [&](const Effect& effect) {
               return effect.row->ability == ability && holds(effect, weapon);
           }) != nullptr;
}

void ShipEffects::addBaseRangeSteps(std::vector<Modifier>& steps, Circumstances weapon) const
{
    const double listed = steps.front().amount;
    for (const Effect& effect : m_effects) {
        const EffectRow& row = *effect.row;
        if (!row.stats.has(Stat::BaseRange) || !holds(effect, weapon))
            continue;
        const double change = row.past ? cutPast(listed, *row.past, effect.amount) - listed
                                       : std::clamp(row.cap - listed, 0.0, effect.amount);
        if (change != 0)
            steps.push_back({{}, effect.name, Kind::Base, change});
    }
}

AffectedFigure ShipEffects::apply(Stat stat, double base, const std::string& owner,
                                  Circumstances weapon) const
{
    AffectedFigure figure{.steps = {{{}, owner, Kind::Base, base}}};
    std::vector<Modifier>& steps = figure.steps;
    if (stat == Stat::Range)
        addBaseRangeSteps(steps, weapon);

    const Effect* cut = nullptr;
    for (const Effect& effect : m_effects) {
        const EffectRow& row = *effect.row;
        const bool multiplies = row.kind == Kind::Multiplier;
        if (!row.stats.has(stat) || !holds(effect, weapon) || effect.amount == (multiplies ? 1 : 0))
            continue;
        if (row.past) {
            cut = &effect;
            continue;
        }
        steps.push_back({{}, effect.name, row.kind, effect.amount});
        figure.multiplier *= multiplies ? effect.amount : 1;
    }
    figure.bonusBase = sumOf(steps, Kind::Base) * figure.multiplier;
    figure.value = figure.bonusBase * (1 + sumOf(steps, Kind::Percent) / 100) +
                   sumOf(steps, Kind::Flat) * figure.multiplier;

    if (cut && figure.value > *cut->row->past) {
        const double remaining = cutPast(figure.value, *cut->row->past, cut->amount);
        steps.push_back({{}, cut->name, Kind::Multiplier, remaining / figure.value});
        figure.value = remaining;
        figure.bonusBase *= cut->amount;
    }
    if (steps.size() == 1)
        steps.clear();
    std::ranges::stable_sort(steps, {}, &Modifier::kind);
    return figure;
}

} // namespace echelon
