#pragma once

#include "core/model/ship_spec.h"

// The rows of resources/effects.json.
namespace echelon {

enum class Stat : std::uint8_t {
    MaxSpeed,
    Acceleration,
    Deceleration,
    MaxTurnRate,
    TurnAcceleration,
    BoostSpeed,
    BoostTurnRate,
    NavRating,
    Hitpoints,
    Armour,
    FluxCapacity,
    FluxDissipation,
    ShieldArc,
    ShieldEfficiency,
    ShieldUpkeep,
    Dp,
    FighterBays,
    FighterRange,
    BaseRange,
    Range,
    Ammo,
    RefillsPerSecond,
};

constexpr auto enumKeys(Stat /*tag*/)
{
    return keyList("maxSpeed", "acceleration", "deceleration", "maxTurnRate", "turnAcceleration",
                   "boostSpeed", "boostTurnRate", "navRating", "hitpoints", "armour", "fluxCapacity",
                   "fluxDissipation", "shieldArc", "shieldEfficiency", "shieldUpkeep", "dp", "fighterBays",
                   "fighterRange", "baseRange", "range", "ammo", "refillsPerSecond");
}

/// What a row may ask of its own source, of the ship, or of a weapon.
enum class Circumstance : std::uint8_t {
    SMod,
    Elite,
    Captain,
    Bays,
    LargeBallisticSlot,
    Automated,
    NeuralLink,
    VastHangar,
    Gun,
    Ballistic,
    Energy,
    Missile,
    Beam,
    PointDefence,
    Strike,
    Small,
    Medium,
    BallisticMount,
    HybridMount,
};

constexpr auto enumKeys(Circumstance /*tag*/)
{
    return keyList("S_MOD", "ELITE", "CAPTAIN", "BAYS", "LARGE_BALLISTIC_SLOT", "AUTOMATED", "NEURAL_LINK",
                   "VAST_HANGAR", "GUN", "BALLISTIC", "ENERGY", "MISSILE", "BEAM", "PD", "STRIKE", "SMALL",
                   "MEDIUM", "BALLISTIC_MOUNT", "HYBRID_MOUNT");
}

using Circumstances = EnumSet<Circumstance>;

/// What a row's amount grows with.
enum class EffectScale : std::uint8_t {
    Once,
    Readiness,
    Vent,
    Capacitor,
    DMod,
    DModEffect,
    BaseDp,
    FiveWingOp,
    FleetBays,
    FleetDp,
};

constexpr auto enumKeys(EffectScale /*tag*/)
{
    return keyList("ONCE", "READINESS", "VENT", "CAPACITOR", "D_MOD", "D_MOD_EFFECT", "BASE_DP",
                   "FIVE_WING_OP", "FLEET_BAYS", "FLEET_DP");
}

/// An effect that is no number.
enum class Ability : std::uint8_t {
    BoostAtAnyFlux,
    BoostWhileMakingNoFlux,
    EscortPackage,
    BuiltInEscortPackage,
    NoShield,
    MakeshiftShield,
    FrontShield,
    OmniShield,
    PointDefence,
    HalvedDMods,
};

constexpr auto enumKeys(Ability /*tag*/)
{
    return keyList("BOOST_AT_ANY_FLUX", "BOOST_WHILE_MAKING_NO_FLUX", "ESCORT_PACKAGE",
                   "BUILT_IN_ESCORT_PACKAGE", "NO_SHIELD", "MAKESHIFT_SHIELD", "FRONT_SHIELD", "OMNI_SHIELD",
                   "POINT_DEFENCE", "HALVED_D_MODS");
}

enum class EffectSource : std::uint8_t { EveryShip, HullMod, CaptainSkill, CommanderSkill };

constexpr auto enumKeys(EffectSource /*tag*/)
{
    return keyList("name", "hullMod", "skill", "fleetSkill");
}

struct EffectRow {
    EffectSource source = EffectSource::EveryShip;
    std::string id; ///< Of the hull mod or skill. For every ship: the effect's name.
    Circumstances required;
    Circumstances excluded;
    std::optional<Ability> ability;
    EnumSet<Stat> stats;
    Modifier::Kind kind = Modifier::Kind::Flat;
    EnumTable<HullSize, double> amount;
    EffectScale scale = EffectScale::Once;
    double mostScale = 0;
    std::optional<double> past; ///< A multiplier then acts only on the part of the figure beyond this.
    double cap = 0;             ///< A change of base range stops here.
};

const std::vector<EffectRow>& effectTable();

} // namespace echelon
