#pragma once

#include "core/model/ship_spec.h"

// Every field of a ship, with its key in the design file and its limits. Reading, writing and limiting all
// walk these lists, so a new field needs one line here.
//
// A walker has `field(key, member, rule)`, and `part(member)` for a struct whose keys stand among its
// owner's.
namespace echelon {

enum class FieldPresence : std::uint8_t {
    IfUnusual,
    OnRoster, ///< If unusual, and always for the fleet of a design that has a roster.
    AlwaysWritten,
    Required,
};

struct FieldRule {
    Limits limits; ///< Of a number, or of the length of a list.
    FieldPresence presence = FieldPresence::IfUnusual;
    bool isNegated = false; ///< The key says the opposite of the flag.
};

template <class Value>
struct FieldsOf {
};

namespace field {

constexpr FieldRule required{.presence = FieldPresence::Required};
constexpr FieldRule amount{{0, 1e9}};
constexpr FieldRule signedAmount{{-1e9, 1e9}};
constexpr Limits offsetLimits{-100'000, 100'000};
constexpr Limits deploymentPointLimits{0, 100'000};

constexpr FieldRule always(Limits limits = {})
{
    return {limits, FieldPresence::AlwaysWritten};
}

constexpr FieldRule onRoster(Limits limits = {})
{
    return {limits, FieldPresence::OnRoster};
}

constexpr FieldRule upTo(double most)
{
    return {{0, most}};
}

} // namespace field

void walkFields(auto& walk, FieldsOf<HullFigures> /*tag*/)
{
    for (const Figure figure : allOf<Figure>())
        walk.field(keyOf(figure), figureFields[figure].member, field::always(figureFields[figure].limits));
}

void walkFields(auto& walk, FieldsOf<Defences> /*tag*/)
{
    walk.field("hitpoints", &Defences::hitpoints, {{1, 1e9}});
    walk.field("armour", &Defences::armour, field::amount);
    walk.field("fluxCapacity", &Defences::fluxCapacity, field::amount);
    walk.field("fluxDissipation", &Defences::fluxDissipation, field::amount);
    walk.field("shield", &Defences::shield, {});
    walk.field("shieldArc", &Defences::shieldArc, field::upTo(360));
    walk.field("shieldEfficiency", &Defences::shieldEfficiency, field::upTo(1000));
    walk.field("shieldUpkeep", &Defences::shieldUpkeep, field::amount);
    walk.field("shieldRadius", &Defences::shieldRadius, field::upTo(10'000));
}

void walkFields(auto& walk, FieldsOf<BattleEffects> /*tag*/)
{
    walk.field("boostRule", &BattleEffects::boostRule, {});
    walk.field("boostSpeed", &BattleEffects::boostSpeed, field::upTo(10'000));
    walk.field("boostTurnRate", &BattleEffects::boostTurnRate, field::upTo(10'000));
    walk.field("navRating", &BattleEffects::navRating, field::upTo(100));
    walk.field("escortPackage", &BattleEffects::hasEscortPackage, {});
    walk.field("escortPackageBuiltIn", &BattleEffects::isEscortPackageBuiltIn, {});
    walk.field("bonusBase", &BattleEffects::bonusBase, {});
}

void walkFields(auto& walk, FieldsOf<ProjectileFigures> /*tag*/)
{
    walk.field("speed", &ProjectileFigures::speed, field::amount);
    walk.field("hitpoints", &ProjectileFigures::hitpoints, field::amount);
    walk.field("burstRange", &ProjectileFigures::burstRange, field::amount);
    walk.field("warheads", &ProjectileFigures::warheads, field::upTo(maxWarheads));
    walk.field("warheadDamage", &ProjectileFigures::warheadDamage, field::amount);
}

void walkFields(auto& walk, FieldsOf<WeaponFire> /*tag*/)
{
    walk.field("damageType", &WeaponFire::damageType, field::always());
    walk.field("dps", &WeaponFire::damagePerSecond, field::always(field::amount.limits));
    walk.field("perShot", &WeaponFire::damagePerShot, field::amount);
    walk.field("fluxPerSecond", &WeaponFire::fluxPerSecond, field::amount);
    walk.field("ammoPerSecond", &WeaponFire::ammoPerSecond, field::amount);
    walk.field("beam", &WeaponFire::isBeam, {});
    walk.field("guided", &WeaponFire::isGuided, {});
    walk.field("passesFriends", &WeaponFire::isBlockedByFriends, {.isNegated = true});
    walk.field("projectile", &WeaponFire::projectile, {});
}

void walkFields(auto& walk, FieldsOf<Weapon> /*tag*/)
{
    walk.field("slot", &Weapon::slot, {});
    walk.field("name", &Weapon::name, {});
    walk.field("id", &Weapon::id, {});
    walk.field("type", &Weapon::type, field::required);
    walk.field("size", &Weapon::size, {});
    walk.field("range", &Weapon::range, field::always(weaponRangeLimits));
    walk.field("ammo", &Weapon::ammo, field::upTo(maxAmmo));
    walk.field("pd", &Weapon::pointDefence, field::onRoster());
    walk.field("reload", &Weapon::reload, {reloadLimits});
    walk.field("place", &Weapon::place, {});
    walk.field("angle", &Weapon::angle, field::onRoster({-720, 720}));
    walk.field("arc", &Weapon::arc, field::onRoster({0, 360}));
    walk.field("fire", &Weapon::fire, {});
    walk.field("bonusBase", &Weapon::bonusBase, {weaponRangeLimits});
}

void walkFields(auto& walk, FieldsOf<FighterCraft> /*tag*/)
{
    walk.field("name", &FighterCraft::name, {});
    walk.field("id", &FighterCraft::id, {});
    walk.field("role", &FighterCraft::role, field::always());
    walk.field("range", &FighterCraft::range, {weaponRangeLimits});
    walk.field("refitSeconds", &FighterCraft::refitSeconds, field::upTo(100'000));
    walk.field("maxSpeed", &FighterCraft::maxSpeed, {figureFields[Figure::MaxSpeed].limits});
    walk.field("acceleration", &FighterCraft::acceleration, {figureFields[Figure::Acceleration].limits});
    walk.field("hitpoints", &FighterCraft::hitpoints, {{1, 1e9}});
    walk.field("armour", &FighterCraft::armour, field::amount);
    walk.field("weapons", &FighterCraft::weapons, field::upTo(maxWeaponsPerShip));
}

void walkFields(auto& walk, FieldsOf<FighterWing> /*tag*/)
{
    walk.field("count", &FighterWing::count, field::always({1, maxFightersPerWing}));
    walk.field("quickness", &FighterWing::quickness, {quicknessLimits});
    walk.field("missiles", &FighterWing::missiles, field::upTo(maxAmmo));
    walk.field("noGuns", &FighterWing::hasGuns, {.isNegated = true});
    walk.field("craft", &FighterWing::craft, {});
}

void walkFields(auto& walk, FieldsOf<ManualHull> /*tag*/)
{
    walk.field("thrusters", &ManualHull::hasThrusters, field::always());
    walk.field("longRam", &ManualHull::hasLongRam, field::always());
    for (const ManualField& figure : manualFields)
        walk.field(figure.key, figure.member, field::always(figure.limits));
}

void walkFields(auto& walk, FieldsOf<Officer> /*tag*/)
{
    walk.field("name", &Officer::name, {});
    walk.field("level", &Officer::level, field::always({0, 1000}));
}

void walkFields(auto& walk, FieldsOf<HullMod> /*tag*/)
{
    walk.field("name", &HullMod::name, {});
    walk.field("id", &HullMod::id, {});
    walk.field("sMod", &HullMod::isSMod, {});
    walk.field("notCounted", &HullMod::isCounted, {.isNegated = true});
}

void walkFields(auto& walk, FieldsOf<Modifier> /*tag*/)
{
    walk.field("figure", &Modifier::figure, field::required);
    walk.field("source", &Modifier::source, {});
    walk.field("kind", &Modifier::kind, field::required);
    walk.field("amount", &Modifier::amount, field::always(field::signedAmount.limits));
}

void walkFields(auto& walk, FieldsOf<TypedFigure> /*tag*/)
{
    walk.field("figure", &TypedFigure::figure, field::required);
    walk.field("gameValue", &TypedFigure::gameValue, {field::amount.limits, FieldPresence::Required});
}

void walkFields(auto& walk, FieldsOf<Arms> /*tag*/)
{
    walk.field("weapons", &Arms::weapons, field::upTo(maxWeaponsPerShip));
    walk.field("fighterWings", &Arms::fighterWings, field::upTo(maxFighterWingsPerShip));
}

void walkFields(auto& walk, FieldsOf<ShipSpec> /*tag*/)
{
    walk.field("id", &ShipSpec::id, field::required);
    walk.field("name", &ShipSpec::name, {});
    walk.field("hull", &ShipSpec::hull, {});
    walk.field("hullName", &ShipSpec::hullName, {});
    walk.field("size", &ShipSpec::size, field::required);
    walk.field("flagship", &ShipSpec::flagship, {});
    walk.field("standIn", &ShipSpec::standIn, {});
    walk.field("lost", &ShipSpec::lost, {});
    walk.field("origin", &ShipSpec::origin, field::onRoster());
    walk.field("deployed", &ShipSpec::deployed, field::onRoster());
    walk.field("mothballed", &ShipSpec::mothballed, {});
    walk.field("dp", &ShipSpec::dp, field::onRoster(field::deploymentPointLimits));
    walk.field("traits", &ShipSpec::traits, {});
    walk.field("combatRole", &ShipSpec::chosenRole, {});
    walk.field("officer", &ShipSpec::officer, {});
    walk.field("personality", &ShipSpec::personality, {});
    walk.part(&ShipSpec::figures);
    walk.part(&ShipSpec::defences);
    walk.part(&ShipSpec::battleEffects);
    walk.field("typedFigures", &ShipSpec::typedFigures, field::upTo(countOf<Figure>()));
    walk.field("outline", &ShipSpec::outline, field::upTo(1000));
    walk.field("weapons", &ShipSpec::weapons, field::upTo(maxWeaponsPerShip));
    walk.field("fighterWings", &ShipSpec::fighterWings, field::upTo(maxFighterWingsPerShip));
    walk.field("gameArms", &ShipSpec::gameArms, {});
    walk.field("hullMods", &ShipSpec::hullMods, field::upTo(500));
    walk.field("modifiers", &ShipSpec::modifiers, field::upTo(5000));
    walk.field("manual", &ShipSpec::manual, {});
}

template <class Value>
concept HasFields = requires(int& walk)
{
    walkFields(walk, FieldsOf<Value>());
};

/// What a key that is left out stands for.
template <class Value>
Value usualFor(const Value& /*value*/)
{
    return {};
}

inline Weapon usualFor(const Weapon& /*weapon*/)
{
    return {.range = 0};
}

inline ShipSpec usualFor(const ShipSpec& ship)
{
    return {.size = ship.size};
}

} // namespace echelon
