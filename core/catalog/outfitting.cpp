#include "core/catalog/outfitting.h"

#include "core/base/find.h"
#include "core/catalog/effects.h"
#include "core/io/name_limit.h"
#include "core/model/ship_limits.h"

namespace echelon {
namespace {

Fitting withBuiltIns(Fitting fitting, const CatalogHull& hull)
{
    const Fitting& builtIn = hull.builtIn;
    fitting.weapons.insert(builtIn.weapons.begin(), builtIn.weapons.end());
    fitting.hullMods.insert(builtIn.hullMods.begin(), builtIn.hullMods.end());
    fitting.hullMods.insert(fitting.sMods.begin(), fitting.sMods.end());
    for (const std::string& suppressed : fitting.suppressedHullMods)
        fitting.hullMods.erase(suppressed);

    // Most lists leave the built-in wings out. One that would overfill the bays has named them already.
    if (std::ssize(fitting.wings) + std::ssize(builtIn.wings) > hull.fighterBays) {
        for (const std::string& wing : builtIn.wings) {
            if (const auto listed = std::ranges::find(fitting.wings, wing); listed != fitting.wings.end())
                fitting.wings.erase(listed);
        }
    }
    fitting.wings.insert(fitting.wings.begin(), builtIn.wings.begin(), builtIn.wings.end());
    return fitting;
}

/// The test that the game's skills use.
bool isCivilian(const CatalogHull& hull, const Fitting& whole)
{
    return whole.hullMods.contains("civgrade") ? !whole.hullMods.contains("militarized_subsystems")
                                               : hull.hints.contains("CIVILIAN");
}

Circumstances circumstancesOf(const CatalogWeapon& listed)
{
    const Weapon& weapon = listed.weapon;
    Circumstances kind;
    kind.addIf(weapon.type == WeaponType::Ballistic, Circumstance::Ballistic);
    kind.addIf(weapon.type == WeaponType::Energy, Circumstance::Energy);
    kind.addIf(weapon.type == WeaponType::Ballistic || weapon.type == WeaponType::Energy, Circumstance::Gun);
    kind.addIf(weapon.type == WeaponType::Missile, Circumstance::Missile);
    kind.addIf(weapon.fire && weapon.fire->isBeam, Circumstance::Beam);
    kind.addIf(weapon.pointDefence, Circumstance::PointDefence);
    kind.addIf(listed.isStrike, Circumstance::Strike);
    kind.addIf(weapon.size == WeaponSize::Small, Circumstance::Small);
    kind.addIf(weapon.size == WeaponSize::Medium, Circumstance::Medium);
    kind.addIf(listed.mountType == WeaponType::Ballistic, Circumstance::BallisticMount);
    kind.addIf(listed.mountType == WeaponType::Hybrid, Circumstance::HybridMount);
    return kind;
}

/// What can fire, each in its place, with the figures that the game lists.
std::vector<Weapon> mountedWeapons(const Catalog& catalog, const CatalogHull& hull, const Fitting& whole)
{
    std::vector<Weapon> weapons;
    for (const auto& [slot, id] : whole.weapons) {
        const CatalogWeapon* listed = findById(catalog.weapons, id);
        const WeaponMount* mount = findById(hull.mounts, slot);
        const bool hasPlace = mount ? mount->type < WeaponType::Decorative : hull.mounts.empty();
        if (!listed || !listed->weapon.canFire() || !hasPlace)
            continue;
        Weapon& weapon = weapons.emplace_back(listed->weapon);
        weapon.slot = slot;
        if (mount) {
            weapon.place = mount->place;
            weapon.angle = mount->angle;
            weapon.arc = mount->arc;
        }
    }
    return weapons;
}

FighterWing fighterWingOf(const Catalog& catalog, const CatalogWing& listed)
{
    FighterWing wing{.count = listed.count};
    const StockVariant* variant = findById(catalog.variants, listed.variantId);
    const CatalogHull* hull = variant ? catalog.hull(variant->hullId) : nullptr;
    if (!hull)
        return wing;
    FighterCraft& craft = wing.craft.emplace(listed.craft);
    craft.name = withinNameLimit(hull->label());
    craft.maxSpeed = hull->figures.maxSpeed;
    craft.acceleration = hull->figures.acceleration;
    craft.hitpoints = hull->defences.hitpoints;
    craft.armour = hull->defences.armour;
    craft.weapons = mountedWeapons(catalog, *hull, withBuiltIns(variant->fitting, *hull));
    for (Weapon& weapon : craft.weapons) {
        if (weapon.fire)
            weapon.fire->isBlockedByFriends = false;
    }
    return wing;
}

class Outfitter {
public:
    Outfitter(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting, const Crew& crew)
        : m_catalog(catalog)
        , m_hull(hull)
        , m_fitting(withBuiltIns(fitting, hull))
        , m_effects(catalog, hull, m_fitting, crew)
        , m_ship{.name = withinNameLimit(hull.label()),
                 .hull = hull.id,
                 .hullName = withinNameLimit(hull.label()),
                 .size = hull.size.value_or(HullSize::Frigate),
                 .figures = hull.figures,
                 .defences = hull.defences,
                 .outline = hull.outline}
    {
        if (crew.captain) {
            m_ship.officer = crew.captain->officer;
            m_ship.personality = crew.captain->personality;
        }
    }

    ShipSpec ship() &&
    {
        describe();
        affectMotion();
        affectDefences();
        m_ship.weapons = mountedWeapons(m_catalog, m_hull, m_fitting);
        for (Weapon& weapon : m_ship.weapons)
            affectWeapon(weapon);
        addFighters();
        bringWithinLimits(m_ship);
        return std::move(m_ship);
    }

private:
    /// Sets `value` from its base, and notes how. `item` is the id of the weapon or wing whose figure it is.
    AffectedFigure affect(Stat stat, double& value, const std::string& owner, const std::string& item = {},
                          Circumstances weapon = {})
    {
        const AffectedFigure figure = m_effects.apply(stat, value, owner, weapon);
        value = tidied(figure.value);
        const std::string key = std::string(keyOf(stat == Stat::FighterRange ? Stat::Range : stat)) +
                                (item.empty() ? "" : ':' + item);
        if (!findBy(m_ship.modifiers, &Modifier::figure, key)) {
            for (const Modifier& step : figure.steps)
                m_ship.modifiers.push_back({key, step.source, step.kind, tidied(step.amount)});
        }
        return figure;
    }

    AffectedFigure affect(Stat stat, double& value) { return affect(stat, value, m_hull.label()); }

    void describe()
    {
        m_ship.traits.addIf(isCivilian(m_hull, m_fitting), HullTrait::Civilian);
        m_ship.traits.addIf(m_hull.hints.contains("CARRIER"), HullTrait::Carrier);
        m_ship.traits.addIf(m_hull.hints.contains("COMBAT"), HullTrait::FightsInLine);
        m_ship.traits.addIf(m_hull.defences.shield == ShieldType::Phase, HullTrait::Phase);
        for (const std::string& id : m_fitting.hullMods) {
            const CatalogHullMod* known = findById(m_catalog.hullMods, id);
            const bool isCounted = (known && known->isInCore) || findBy(effectTable(), &EffectRow::id, id);
            m_ship.hullMods.push_back(
                {id, m_catalog.hullModName(id), m_fitting.sMods.contains(id), isCounted});
        }
        m_ship.dp = m_hull.dp;
        affect(Stat::Dp, m_ship.dp);
        m_ship.dp = std::round(m_ship.dp);
    }

    void affectMotion()
    {
        HullFigures& figures = m_ship.figures;
        HullFigures bonusBase = figures;
        const auto move = [&](Stat stat, double HullFigures::*member) {
            const AffectedFigure figure = affect(stat, figures.*member);
            bonusBase.*member = tidied(figure.bonusBase);
            return figure.multiplier;
        };
        const double speedMultiplier = move(Stat::MaxSpeed, &HullFigures::maxSpeed);
        move(Stat::Acceleration, &HullFigures::acceleration);
        move(Stat::Deceleration, &HullFigures::deceleration);
        const double turnMultiplier = move(Stat::MaxTurnRate, &HullFigures::maxTurnRate);
        move(Stat::TurnAcceleration, &HullFigures::turnAcceleration);

        BattleEffects& battle = m_ship.battleEffects;
        if (bonusBase != figures)
            battle.bonusBase = bonusBase;
        affectBoost(Stat::BoostSpeed, battle.boostSpeed, Stat::MaxSpeed, speedMultiplier);
        affectBoost(Stat::BoostTurnRate, battle.boostTurnRate, Stat::MaxTurnRate, turnMultiplier);
        affect(Stat::NavRating, battle.navRating);
        if (m_effects.gives(Ability::BoostAtAnyFlux))
            battle.boostRule = BoostRule::Always;
        else if (m_effects.gives(Ability::BoostWhileMakingNoFlux))
            battle.boostRule = BoostRule::WhileMakingNoFlux;
        const bool canEscort = m_ship.size == HullSize::Destroyer || m_ship.size == HullSize::Cruiser;
        battle.hasEscortPackage = canEscort && m_effects.gives(Ability::EscortPackage);
        battle.isEscortPackageBuiltIn = canEscort && m_effects.gives(Ability::BuiltInEscortPackage);
    }

    /// The boost is a flat bonus to `boosted`, so that figure's multipliers scale it too.
    void affectBoost(Stat stat, double& boost, Stat boosted, double multiplier)
    {
        const std::string key(keyOf(stat));
        if (affect(stat, boost).steps.empty() && multiplier != 1)
            m_ship.modifiers.push_back({key, m_hull.label(), Modifier::Kind::Base, boost});
        for (const Modifier& step : m_effects.apply(boosted, 0, {}).steps) {
            if (step.kind == Modifier::Kind::Multiplier)
                m_ship.modifiers.push_back({key, step.source, step.kind, tidied(step.amount)});
        }
        boost = tidied(boost * multiplier);
    }

    void affectDefences()
    {
        Defences& defences = m_ship.defences;
        if (defences.shield == ShieldType::None && m_effects.gives(Ability::MakeshiftShield)) {
            defences.shield = ShieldType::Front;
            defences.shieldArc = 90;
            defences.shieldEfficiency = 1.2;
            defences.shieldUpkeep = defences.fluxDissipation / 2;
        }
        affect(Stat::Hitpoints, defences.hitpoints);
        affect(Stat::Armour, defences.armour);
        affect(Stat::FluxCapacity, defences.fluxCapacity);
        affect(Stat::FluxDissipation, defences.fluxDissipation);
        if (defences.shield != ShieldType::Front && defences.shield != ShieldType::Omni)
            return;
        if (m_effects.gives(Ability::NoShield)) {
            defences.shield = ShieldType::None;
            defences.shieldArc = defences.shieldUpkeep = 0;
            return;
        }
        if (m_effects.gives(Ability::FrontShield))
            defences.shield = ShieldType::Front;
        else if (m_effects.gives(Ability::OmniShield))
            defences.shield = ShieldType::Omni;
        affect(Stat::ShieldArc, defences.shieldArc);
        affect(Stat::ShieldEfficiency, defences.shieldEfficiency);
        affect(Stat::ShieldUpkeep, defences.shieldUpkeep);
    }

    void affectWeapon(Weapon& weapon)
    {
        Circumstances kind = circumstancesOf(m_catalog.weapons.at(weapon.id));
        if (m_effects.gives(Ability::PointDefence, kind)) {
            weapon.pointDefence = true;
            kind.add(Circumstance::PointDefence);
        }
        const double bonusBase =
            tidied(affect(Stat::Range, weapon.range, weapon.name, weapon.id, kind).bonusBase);
        if (bonusBase != weapon.range)
            weapon.bonusBase = bonusBase;
        if (!weapon.ammo)
            return;
        double ammo = *weapon.ammo;
        affect(Stat::Ammo, ammo, weapon.name, weapon.id, kind);
        weapon.ammo = static_cast<int>(std::min<double>(ammo, maxAmmo));
        if (weapon.fire)
            weapon.fire->ammoPerSecond +=
                tidied(ammo * m_effects.apply(Stat::RefillsPerSecond, 0, {}, kind).value);
    }

    void addFighters()
    {
        for (const std::string& id : m_fitting.wings) {
            if (id.empty())
                continue;
            // An unknown wing still makes its ship a carrier.
            const CatalogWing* listed = findById(m_catalog.wings, id);
            FighterWing& wing =
                m_ship.fighterWings.emplace_back(listed ? fighterWingOf(m_catalog, *listed) : FighterWing());
            if (wing.craft)
                affect(Stat::FighterRange, wing.craft->range, wing.craft->name, id);
        }
    }

    const Catalog& m_catalog;
    const CatalogHull& m_hull;
    Fitting m_fitting;
    ShipEffects m_effects;
    ShipSpec m_ship;
};

} // namespace

ShipSpec outfitShip(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting, const Crew& crew)
{
    return Outfitter(catalog, hull, fitting, crew).ship();
}

ShipSpec outfitVariant(const Catalog& catalog, const StockVariant& variant)
{
    const CatalogHull* hull = catalog.hull(variant.hullId);
    return hull ? outfitShip(catalog, *hull, variant.fitting)
                : outfitStandIn(catalog, variant.hullId, variant.fitting);
}

ShipSpec outfitStandIn(const Catalog& catalog, std::string_view hullId, const Fitting& fitting,
                       const Crew& crew)
{
    const ShipSpec guess{.hull = std::string(undamagedHullId(hullId)), .standIn = true};
    ShipSpec ship = outfitShip(
        catalog, {.id = guess.hull, .figures = guess.figures, .defences = guess.defences, .dp = guess.dp},
        fitting, crew);
    ship.hullName.clear();
    ship.standIn = true;
    return ship;
}

void addToTotals(FleetCommand& command, const Catalog& catalog, const CatalogHull& hull,
                 const Fitting& fitting)
{
    const Fitting whole = withBuiltIns(fitting, hull);
    command.fighterBays += static_cast<int>(
        ShipEffects(catalog, hull, whole, {}).apply(Stat::FighterBays, hull.fighterBays, {}).value);
    if (!isCivilian(hull, whole))
        command.combatDp += hull.dp;
}

} // namespace echelon
