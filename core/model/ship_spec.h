#pragma once

#include "core/base/enum_set.h"
#include "core/model/combat_role.h"
#include "core/model/mobility.h"
#include "core/model/weapon.h"

#include <cstdint>
#include <string>
#include <vector>

namespace echelon {

using ShipId = std::string;

enum class HullSize : std::uint8_t { Frigate, Destroyer, Cruiser, Capital };

constexpr auto enumKeys(HullSize /*tag*/)
{
    return keyList("FRIGATE", "DESTROYER", "CRUISER", "CAPITAL_SHIP");
}

constexpr Limits quicknessLimits{1, 10'000};
constexpr int maxWeaponsPerShip = 500;
constexpr int maxFighterWingsPerShip = 50;
constexpr int maxFightersPerWing = 100;

struct HullFigures {
    double collisionRadius = 0;  ///< su
    double maxSpeed = 0;         ///< su/s
    double acceleration = 0;     ///< su/s²
    double deceleration = 0;     ///< su/s²
    double maxTurnRate = 0;      ///< °/s
    double turnAcceleration = 0; ///< °/s²
    double mass = 0;

    bool operator==(const HullFigures&) const = default;
};

enum class Figure : std::uint8_t {
    CollisionRadius,
    MaxSpeed,
    Acceleration,
    Deceleration,
    MaxTurnRate,
    TurnAcceleration,
    Mass,
};

constexpr auto enumKeys(Figure /*tag*/)
{
    return keyList("collisionRadius", "maxSpeed", "acceleration", "deceleration", "maxTurnRate",
                   "turnAcceleration", "mass");
}

struct FigureField {
    double HullFigures::*member;
    Limits limits;
};

/// Lets files and forms treat every figure alike. The limits leave room for modded hulls and stations.
constexpr EnumTable<Figure, FigureField> figureFields{
    {&HullFigures::collisionRadius, {1, 10'000}}, {&HullFigures::maxSpeed, {0, 10'000}},
    {&HullFigures::acceleration, {0, 100'000}},   {&HullFigures::deceleration, {0, 100'000}},
    {&HullFigures::maxTurnRate, {0, 10'000}},     {&HullFigures::turnAcceleration, {0, 100'000}},
    {&HullFigures::mass, {1, 100'000'000}},
};

/// The medians of the game's own hulls, for figures that a file leaves out.
HullFigures medianFigures(HullSize size);

enum class ShieldType : std::uint8_t { None, Front, Omni, Phase };

constexpr auto enumKeys(ShieldType /*tag*/)
{
    return keyList("NONE", "FRONT", "OMNI", "PHASE");
}

struct Defences {
    double hitpoints = 0;
    double armour = 0;
    double fluxCapacity = 0;
    double fluxDissipation = 0; ///< flux/s
    ShieldType shield = ShieldType::Omni;
    double shieldArc = 360;      ///< Degrees in all.
    double shieldEfficiency = 1; ///< Flux for each point of damage.
    double shieldUpkeep = 0;     ///< flux/s
    double shieldRadius = 0;     ///< su. 0: the collision radius.

    bool operator==(const Defences&) const = default;
};

Defences medianDefences(HullSize size);
double medianDeploymentPoints(HullSize size);

/// When a ship has its zero-flux boost.
enum class BoostRule : std::uint8_t { AtZeroFlux, WhileMakingNoFlux, Always };

constexpr auto enumKeys(BoostRule /*tag*/)
{
    return keyList("AT_ZERO_FLUX", "WHILE_MAKING_NO_FLUX", "ALWAYS");
}

/// The effects that depend on the moment, and so are flown and not part of the figures.
struct BattleEffects {
    BoostRule boostRule = BoostRule::AtZeroFlux;
    double boostSpeed = 50;    ///< su/s
    double boostTurnRate = 10; ///< °/s
    double navRating = 0;      ///< The % of speed that it gives its whole side while it is deployed.
    bool hasEscortPackage = false;
    bool isEscortPackageBuiltIn = false; ///< As an S-mod.
    /// The figures that a percentage gained in battle is taken of. None: the ship's own.
    std::optional<HullFigures> bonusBase;

    bool operator==(const BattleEffects&) const = default;
};

/// What the game's data says that a hull is for.
enum class HullTrait : std::uint8_t { Civilian, Carrier, FightsInLine, Phase };

constexpr auto enumKeys(HullTrait /*tag*/)
{
    return keyList("CIVILIAN", "CARRIER", "COMBAT", "PHASE");
}

enum class Personality : std::uint8_t { Timid, Cautious, Steady, Aggressive, Reckless };

constexpr auto enumKeys(Personality /*tag*/)
{
    return keyList("timid", "cautious", "steady", "aggressive", "reckless");
}

struct Officer {
    std::string name;
    int level = 1;

    bool operator==(const Officer&) const = default;
};

/// Only a ship from the campaign has an id that the game knows.
enum class ShipOrigin : std::uint8_t { AddedByHand, Campaign };

constexpr auto enumKeys(ShipOrigin /*tag*/)
{
    return keyList("HAND", "CAMPAIGN");
}

/// A figure that the player typed.
struct TypedFigure {
    Figure figure = Figure::MaxSpeed;
    double gameValue = 0; ///< What a reset gives.

    bool operator==(const TypedFigure&) const = default;
};

struct Arms {
    std::vector<Weapon> weapons;
    std::vector<FighterWing> fighterWings;

    bool operator==(const Arms&) const = default;
};

/// One step in how a figure came about.
struct Modifier {
    enum class Kind : std::uint8_t { Base, Percent, Flat, Multiplier };

    std::string figure; ///< Its key in the design file, such as "maxSpeed" or "armour".
    std::string source; ///< The hull, hull mod or skill, by name.
    Kind kind = Kind::Base;
    double amount = 0;

    bool operator==(const Modifier&) const = default;
};

constexpr auto enumKeys(Modifier::Kind /*tag*/)
{
    return keyList("base", "percent", "flat", "multiplier");
}

struct HullMod {
    std::string id;
    std::string name;
    bool isSMod = false;
    bool isCounted = true; ///< False for one from another mod, whose effect is unknown.

    bool operator==(const HullMod&) const = default;
};

struct ShipSpec {
    ShipId id;
    std::string name;
    std::string hull;
    std::string hullName;
    HullSize size = HullSize::Frigate;
    bool flagship = false;
    bool standIn = false; ///< The catalog lacked its hull, so its size and figures are guesses.
    bool lost = false;    ///< It was missing from the last import, and is kept for the slots that name it.
    bool deployed = true; ///< It is on the roster.
    bool mothballed = false;
    ShipOrigin origin = ShipOrigin::AddedByHand;
    double dp = medianDeploymentPoints(size);
    HullFigures figures = medianFigures(size); ///< With every standing effect.
    Defences defences = medianDefences(size);
    BattleEffects battleEffects;
    std::vector<Weapon> weapons;
    std::vector<FighterWing> fighterWings;
    std::vector<Vec2> outline; ///< su from its position, with +x forward and +y to port. May be empty.
    EnumSet<HullTrait> traits;
    std::optional<CombatRole> chosenRole; ///< See combatRoleOf().
    std::optional<Officer> officer;
    Personality personality = Personality::Steady;
    std::vector<HullMod> hullMods;
    std::vector<Modifier> modifiers;
    std::vector<TypedFigure> typedFigures;
    std::optional<Arms> gameArms; ///< What a reset gives. Set once the player edits its weapons or fighters.
    /// If set, it takes the place of the figures for speed, acceleration and mass.
    std::optional<ManualHull> manual;
    UnknownKeys unknownKeys;

    bool operator==(const ShipSpec&) const = default;

    bool isCarrier() const { return !fighterWings.empty(); }
    bool hasStrikeMissiles() const;
    /// The name, or the id of a ship that has none.
    const std::string& label() const { return name.empty() ? id : name; }
};

/// The weapon's own figures, or else the usual ones for its kind on a ship of that size.
WeaponFire fireOf(const Weapon& weapon, HullSize carriedBy);
/// Seconds from one shot or burst to the next.
double reloadOf(const Weapon& weapon);

/// The figures that the ship flies by, which for a hull in the Battle Manual's terms depend on the units.
HullFigures flownFigures(const ShipSpec& ship, ManualUnits units);

} // namespace echelon
