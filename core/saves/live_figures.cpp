#include "core/saves/live_figures.h"

#include "core/base/find.h"
#include "core/catalog/effects.h"
#include "core/catalog/outfitting.h"
#include "core/model/ship_limits.h"

#include <cmath>

namespace echelon {
namespace {

constexpr std::array liveMotionFigures{Figure::MaxSpeed, Figure::Acceleration, Figure::Deceleration,
                                       Figure::MaxTurnRate, Figure::TurnAcceleration};

bool areAlike(double one, double other)
{
    constexpr double tolerance = 0.002; // The bridge rounds.
    return std::abs(one - other) <= tolerance * std::max(1.0, std::abs(one));
}

double sumOfSteps(const std::vector<Modifier>& steps, Modifier::Kind kind)
{
    double sum = 0;
    for (const Modifier& step : steps)
        sum += step.kind == kind ? step.amount : 0;
    return sum;
}

/// Bonuses as they add up: (base × (1 + share) + flat) × multiplier.
struct PooledBonus {
    double share = 0;
    double flat = 0;
    double multiplier = 1;
};

PooledBonus rangeBonusOf(const ShipEffects& effects, Circumstances weapon)
{
    const AffectedFigure figure = effects.apply(Stat::Range, 0, {}, weapon);
    return {sumOfSteps(figure.steps, Modifier::Kind::Percent) / 100,
            sumOfSteps(figure.steps, Modifier::Kind::Flat), figure.multiplier};
}

Circumstances kindOfType(WeaponType type)
{
    Circumstances kind;
    kind.addIf(type == WeaponType::Ballistic, Circumstance::Ballistic);
    kind.addIf(type == WeaponType::Energy, Circumstance::Energy);
    kind.addIf(type == WeaponType::Ballistic || type == WeaponType::Energy, Circumstance::Gun);
    kind.addIf(type == WeaponType::Missile, Circumstance::Missile);
    return kind;
}

/// With what is built in, which the ship lists by now.
Fitting wholeFittingOf(const ShipSpec& ship, Fitting fitting)
{
    for (const HullMod& hullMod : ship.hullMods)
        fitting.hullMods.insert(hullMod.id);
    return fitting;
}

/// What Echelon's own effects make of a ship, to set against what the game says.
struct Forecast {
    ShipSpec ship;
    ShipEffects effects;

    int hits(const LiveFigures& live) const
    {
        int count = 0;
        for (const Figure figure : liveMotionFigures) {
            const auto member = figureFields[figure].member;
            count += areAlike(ship.figures.*member, live.figures.*member) ? 1 : 0;
        }
        if (live.stats) {
            const PooledBonus guns = rangeBonusOf(effects, kindOfType(WeaponType::Ballistic));
            const double ammo = effects.apply(Stat::Ammo, 1, {}, kindOfType(WeaponType::Missile)).value;
            count += areAlike((1 + guns.share) * guns.multiplier, live.stats->ballisticRange.scale) ? 1 : 0;
            count += areAlike(ammo, live.stats->missileAmmo.of(1)) ? 1 : 0;
        }
        return count;
    }
};

/// Adds to each figure what the game has and the forecast lacks. That keeps the effects which the bridge
/// cannot see, such as those on point defence alone.
class LiveCorrection {
public:
    LiveCorrection(ShipSpec& ship, const Catalog& catalog, const ShipEffects& effects,
                   const Forecast& forecast)
        : m_ship(ship)
        , m_catalog(catalog)
        , m_effects(effects)
        , m_forecast(forecast)
    {
        for (const HullMod& hullMod : ship.hullMods) {
            if (!hullMod.isCounted)
                m_source += (m_source.empty() ? "" : ", ") + hullMod.name;
        }
        if (m_source.empty())
            m_source = "Starsector";
    }

    void correctMotion(const HullFigures& live)
    {
        // A bonus in battle is a share of the base figure, and no longer of the figure itself.
        const HullFigures bonusBase = m_ship.battleEffects.bonusBase.value_or(m_ship.figures);
        for (const Figure figure : liveMotionFigures) {
            const auto member = figureFields[figure].member;
            correct(keyOf(figure), m_ship.figures.*member, live.*member - m_forecast.ship.figures.*member);
        }
        if (bonusBase != m_ship.figures)
            m_ship.battleEffects.bonusBase = bonusBase;
    }

    void correctDefences(const LiveStats& live, const Defences& base)
    {
        const auto defend = [&](Stat stat, double Defences::*member, double value) {
            correct(keyOf(stat), m_ship.defences.*member, value - m_forecast.ship.defences.*member);
        };
        defend(Stat::FluxCapacity, &Defences::fluxCapacity, live.fluxCapacity);
        defend(Stat::FluxDissipation, &Defences::fluxDissipation, live.fluxDissipation);
        defend(Stat::Hitpoints, &Defences::hitpoints, live.hitpoints.of(base.hitpoints));
        defend(Stat::Armour, &Defences::armour, live.armour.of(base.armour));
        const auto hasShield = [](const Defences& of) {
            return of.shield == ShieldType::Front || of.shield == ShieldType::Omni;
        };
        if (hasShield(base) && hasShield(m_ship.defences)) {
            defend(Stat::ShieldArc, &Defences::shieldArc, std::min(360.0, live.shieldArc.of(base.shieldArc)));
            defend(Stat::ShieldEfficiency, &Defences::shieldEfficiency,
                   base.shieldEfficiency * live.shieldDamage);
        }
        correct(keyOf(Stat::Dp), m_ship.dp, std::round(live.dp) - m_forecast.ship.dp);
    }

    void correctBoost(const LiveStats& live)
    {
        const double foreseen =
            m_forecast.effects.apply(Stat::BoostSpeed, BattleEffects().boostSpeed, {}).value;
        BattleEffects& battle = m_ship.battleEffects;
        correct(keyOf(Stat::BoostSpeed), battle.boostSpeed,
                (live.boostSpeed - foreseen) * m_effects.apply(Stat::MaxSpeed, 0, {}).multiplier);
        if (live.boostFluxLevel >= 1 && battle.boostRule == BoostRule::AtZeroFlux)
            battle.boostRule = BoostRule::Always;
    }

    void correctWeapons(const LiveStats& live)
    {
        // Weapons of one kind share their steps, which correct() adds to.
        std::map<std::string, Weapon> corrected;
        for (Weapon& weapon : m_ship.weapons) {
            const auto [entry, isNew] = corrected.try_emplace(weapon.id, weapon);
            if (isNew && weapon.type <= WeaponType::Missile) {
                correctRange(entry->second, live);
                correctAmmo(entry->second, live);
            }
            weapon.range = entry->second.range;
            weapon.bonusBase = entry->second.bonusBase;
            weapon.ammo = entry->second.ammo;
        }
    }

private:
    void correct(std::string_view figure, double& value, double change)
    {
        const double corrected = tidied(std::max(0.0, value + change));
        if (areAlike(value, corrected))
            return;
        const std::string key(figure);
        if (value == 0)
            std::erase_if(m_ship.modifiers, [&](const Modifier& step) { return step.figure == key; });
        else if (!findBy(m_ship.modifiers, &Modifier::figure, key))
            m_ship.modifiers.push_back({key, m_ship.hullName, Modifier::Kind::Base, value});
        m_ship.modifiers.push_back(
            value == 0 ? Modifier{key, m_source, Modifier::Kind::Base, corrected}
                       : Modifier{key, m_source, Modifier::Kind::Multiplier, tidied(corrected / value)});
        value = corrected;
    }

    /// Takes what is unknown to be a share and a flat bonus, as nearly all are.
    void addUnforeseen(PooledBonus& bonus, LiveBonus live, Circumstances kind) const
    {
        const PooledBonus foreseen = rangeBonusOf(m_forecast.effects, kind);
        bonus.share += live.scale / foreseen.multiplier - 1 - foreseen.share;
        bonus.flat += live.offset / foreseen.multiplier - foreseen.flat;
    }

    LiveBonus liveRangeOf(WeaponType type, const LiveStats& live) const
    {
        if (type != WeaponType::Missile)
            return type == WeaponType::Ballistic ? live.ballisticRange : live.energyRange;
        // ECCM Package shortens a missile's flight by as much as it speeds it up.
        const double flightTime = findBy(m_ship.hullMods, &HullMod::id, "eccm") ? 0.8 : 1;
        return {live.missileRange.offset / flightTime, live.missileRange.scale / flightTime};
    }

    void correctRange(Weapon& weapon, const LiveStats& live)
    {
        const std::string key = "range:" + weapon.id;
        const bool isBeam = weapon.fire && weapon.fire->isBeam;
        Circumstances kind = kindOfType(weapon.type);
        kind.addIf(isBeam, Circumstance::Beam);
        kind.addIf(weapon.pointDefence, Circumstance::PointDefence);
        PooledBonus bonus = rangeBonusOf(m_effects, kind);
        addUnforeseen(bonus, liveRangeOf(weapon.type, live), kindOfType(weapon.type));
        if (isBeam) {
            Circumstances beam;
            beam.add(Circumstance::Beam);
            addUnforeseen(bonus, live.beamRange, beam);
        }

        std::vector<Modifier> steps = m_ship.modifiers;
        std::erase_if(steps, [&](const Modifier& step) { return step.figure != key; });
        const double base = steps.empty() ? weapon.range : sumOfSteps(steps, Modifier::Kind::Base);
        double range = (base * (1 + bonus.share) + bonus.flat) * bonus.multiplier;
        if (weapon.type != WeaponType::Missile && live.rangeThreshold > 0 && range > live.rangeThreshold)
            range = live.rangeThreshold + (range - live.rangeThreshold) * live.rangePastThreshold;

        const double bonusBase = weapon.bonusBase.value_or(weapon.range);
        if (steps.empty() && !areAlike(weapon.range, range))
            m_ship.modifiers.push_back({key, weapon.name, Modifier::Kind::Base, base});
        correct(key, weapon.range, range - weapon.range);
        if (bonusBase != weapon.range)
            weapon.bonusBase = bonusBase;
    }

    void correctAmmo(Weapon& weapon, const LiveStats& live)
    {
        const std::optional<int> listed = m_catalog.weapons.at(weapon.id).weapon.ammo;
        if (!listed || !weapon.ammo)
            return;
        const LiveBonus& gunBonus =
            weapon.type == WeaponType::Ballistic ? live.ballisticAmmo : live.energyAmmo;
        const LiveBonus& bonus = weapon.type == WeaponType::Missile ? live.missileAmmo : gunBonus;
        const Circumstances kind = kindOfType(weapon.type);
        const double whole = bonus.of(*listed) + m_effects.apply(Stat::Ammo, *listed, {}, kind).value -
                             m_forecast.effects.apply(Stat::Ammo, *listed, {}, kind).value;
        const double rounds = std::clamp<double>(std::floor(tidied(whole)), 0, maxAmmo);

        const std::string key = "ammo:" + weapon.id;
        double ammo = *weapon.ammo;
        if (rounds != ammo && !findBy(m_ship.modifiers, &Modifier::figure, key))
            m_ship.modifiers.push_back({key, weapon.name, Modifier::Kind::Base, ammo});
        correct(key, ammo, rounds - ammo);
        weapon.ammo = static_cast<int>(rounds);
    }

    ShipSpec& m_ship;
    const Catalog& m_catalog;
    const ShipEffects& m_effects;
    const Forecast& m_forecast;
    std::string m_source; ///< Of the differences.
};

/// For a hull that the catalog lacks.
CatalogHull guessHull(std::string_view id, const LiveFigures& live)
{
    CatalogHull hull{.id = std::string(undamagedHullId(id)),
                     .size = live.size,
                     .figures = live.figures,
                     .defences = medianDefences(live.size),
                     .dp = medianDeploymentPoints(live.size)};
    hull.figures.mass = medianFigures(live.size).mass;
    return hull;
}

} // namespace

ShipSpec outfitLiveShip(const Catalog& catalog, std::string_view hullId, const Fitting& fitting,
                        const Crew& crew, const LiveFigures& live)
{
    const CatalogHull* known = catalog.hull(hullId);
    const CatalogHull hull = known ? *known : guessHull(hullId, live);
    const auto forecastFor = [&](const Crew& aboard) {
        ShipSpec ship = outfitShip(catalog, hull, fitting, aboard);
        ShipEffects effects(catalog, hull, wholeFittingOf(ship, fitting), aboard);
        return Forecast{std::move(ship), std::move(effects)};
    };
    // It is not known whether the game counts skills outside battle, so the figures themselves decide.
    const Forecast skilled = forecastFor(crew);
    const Forecast unskilled = forecastFor({.readiness = crew.readiness});
    const bool lacksSkills = known && unskilled.hits(live) > skilled.hits(live);

    ShipSpec ship = skilled.ship;
    LiveCorrection correction(ship, catalog, skilled.effects, lacksSkills ? unskilled : skilled);
    correction.correctMotion(live.figures);
    ship.figures.collisionRadius = live.figures.collisionRadius;
    if (live.stats) {
        correction.correctDefences(*live.stats, hull.defences);
        correction.correctBoost(*live.stats);
        correction.correctWeapons(*live.stats);
        for (HullMod& hullMod : ship.hullMods)
            hullMod.isCounted = true;
    }
    bringWithinLimits(ship);
    return ship;
}

} // namespace echelon
