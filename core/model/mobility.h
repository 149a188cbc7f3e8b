#pragma once

#include "core/model/file_values.h"

#include <array>
#include <string_view>

// The Battle Manual's formulas for speed and acceleration, which count in ticks and its own distance unit.
namespace echelon {

struct Mobility {
    double speed = 0;
    double acceleration = 0;
};

struct ManualUnits {
    double tickSeconds = 0.25;
    double unitLength = 2; ///< su

    bool operator==(const ManualUnits&) const = default;

    /// su/s for each of the manual's units a tick.
    constexpr double speedScale() const { return unitLength / tickSeconds; }
    constexpr Mobility inGameUnits(Mobility mobility) const
    {
        return {mobility.speed * speedScale(), mobility.acceleration * speedScale() / tickSeconds};
    }
};

struct InnerDamage {
    double engines = 0; ///< %
    double systems = 0; ///< %

    bool disables() const { return engines > 100 || systems >= 100; }
};

/// A hull in the manual's terms.
struct ManualHull {
    double hullSpeed = 50;
    double mass = 100; ///< kT
    double engines = 1;
    double engineEnergy = 10;
    double generators = 0;
    double generatorEnergy = 0; ///< Of the whole bank.
    double evasiveBonus = 0;
    double attackBonus = 0;
    double engineDamage = 0;   ///< % at the start.
    double systemDamage = 0;   ///< % at the start.
    bool hasThrusters = false; ///< Or a mega fusion drive: either doubles the engines' energy.
    bool hasLongRam = false;   ///< The manual's IMT.
    UnknownKeys unknownKeys;

    bool operator==(const ManualHull&) const = default;

    InnerDamage damage() const { return {engineDamage, systemDamage}; }
};

struct ManualField {
    std::string_view key;
    double ManualHull::*member;
    Limits limits;
};

/// Lets files and forms treat every figure alike.
constexpr std::array<ManualField, 10> manualFields{{
    {"hullSpeed", &ManualHull::hullSpeed, {0, 10'000}},
    {"mass", &ManualHull::mass, {1, 1'000'000}},
    {"engines", &ManualHull::engines, {0, 1000}},
    {"engineEnergy", &ManualHull::engineEnergy, {0, 1000}},
    {"generators", &ManualHull::generators, {0, 1000}},
    {"generatorEnergy", &ManualHull::generatorEnergy, {0, 1'000'000}},
    {"evasiveBonus", &ManualHull::evasiveBonus, {-1000, 1000}},
    {"attackBonus", &ManualHull::attackBonus, {-1000, 1000}},
    {"engineDamage", &ManualHull::engineDamage, {0, 1000}},
    {"systemDamage", &ManualHull::systemDamage, {0, 1000}},
}};

constexpr double driftAcceleration = 0.01; ///< units/tick²

double massFactor(const ManualHull& hull);
double engineFactor(const ManualHull& hull, InnerDamage damage);
double evasionFactor(const ManualHull& hull, InnerDamage damage);
bool drifts(const ManualHull& hull, InnerDamage damage);

Mobility shipMobility(const ManualHull& hull, InnerDamage damage);
Mobility wingMobility(double quickness);

} // namespace echelon
