#include "core/catalog/table_rows.h"

#include "core/base/find.h"
#include "core/io/json_reader.h"

namespace echelon {
namespace {

int clampedCount(double number, int least, int most)
{
    return static_cast<int>(std::clamp<double>(number, least, most));
}

/// A row whose blank cells count as 0.
struct Cells {
    const CsvRow& row;
    Warnings& warnings;

    double number(QStringView column, double blank = 0) const
    {
        return row.number(column, warnings).value_or(blank);
    }
    std::string text(QStringView column) const { return row.text(column).toStdString(); }
};

Defences defencesOf(const Cells& cells)
{
    Defences defences{.hitpoints = cells.number(u"hitpoints"),
                      .armour = cells.number(u"armor rating"),
                      .fluxCapacity = cells.number(u"max flux"),
                      .fluxDissipation = cells.number(u"flux dissipation"),
                      .shield = fromKey<ShieldType>(cells.text(u"shield type")).value_or(ShieldType::None),
                      .shieldArc = cells.number(u"shield arc"),
                      .shieldEfficiency = cells.number(u"shield efficiency", 1)};
    defences.shieldUpkeep = tidied(cells.number(u"shield upkeep") * defences.fluxDissipation);
    // The table says PHASE for any system in the shield's place, such as a damper field.
    if (defences.shield == ShieldType::Phase && !cells.row.text(u"defense id").contains(u"phasecloak"))
        defences.shield = ShieldType::None;
    return defences;
}

/// Sets the damage, the flux and the reload time.
void setRateOfFire(Weapon& weapon, WeaponFire& fire, const Cells& cells, int barrels)
{
    const double chargeUp = cells.number(u"chargeup");
    const double charging = chargeUp + cells.number(u"chargedown");
    const double burst = cells.number(u"burst size");
    const double delay = cells.number(u"burst delay");
    if (fire.isBeam && burst <= 0) {
        fire.damagePerSecond = cells.number(u"damage/second");
        fire.fluxPerSecond = cells.number(u"energy/second");
        return;
    }
    const double shots = fire.isBeam ? 1 : std::max(1.0, burst);
    const double cycle =
        std::max(reloadLimits.least, charging + (fire.isBeam ? burst + delay : (shots - 1) * delay));
    const double perShot =
        fire.isBeam ? cells.number(u"damage/second") * (burst + charging / 3) : cells.number(u"damage/shot");
    const double fluxPerShot =
        fire.isBeam ? cells.number(u"energy/second") * (burst + chargeUp) : cells.number(u"energy/shot");
    const double shotsPerSecond = shots * (fire.isBeam ? 1 : barrels) / cycle;
    weapon.reload = tidied(cycle);
    fire.damagePerShot = tidied(perShot);
    fire.damagePerSecond = tidied(perShot * shotsPerSecond);
    fire.fluxPerSecond = tidied(fluxPerShot * shotsPerSecond);
}

} // namespace

CatalogHull hullOfRow(const TableRow& row, Warnings& warnings)
{
    const Cells cells{row.cells, warnings};
    const std::vector<std::string> hints = row.cells.tokens(u"hints");
    const std::vector<std::string> tags = row.cells.tokens(u"tags");
    return {.id = row.cells.id(),
            .mod = row.mod,
            .name = cells.text(u"name"),
            .designation = cells.text(u"designation"),
            .figures = {.maxSpeed = cells.number(u"max speed"),
                        .acceleration = cells.number(u"acceleration"),
                        .deceleration = cells.number(u"deceleration"),
                        .maxTurnRate = cells.number(u"max turn rate"),
                        .turnAcceleration = cells.number(u"turn acceleration"),
                        .mass = cells.number(u"mass")},
            .defences = defencesOf(cells),
            .dp = cells.number(u"supplies/rec"),
            .fighterBays = clampedCount(cells.number(u"fighter bays"), 0, maxFighterWingsPerShip),
            .hints = {hints.begin(), hints.end()},
            .tags = {tags.begin(), tags.end()}};
}

CatalogWeapon weaponOfRow(const TableRow& row, JsonObject& spec, const ById<Projectile>& projectiles,
                          Warnings& warnings)
{
    const Cells cells{row.cells, warnings};
    const std::vector<std::string> hints = row.cells.tokens(u"hints");
    const auto hasHint = [&](auto... wanted) { return (contains(hints, wanted) || ...); };
    const WeaponFile file = readWeaponFile(spec);

    Weapon weapon{.type = file.type,
                  .range = cells.number(u"range"),
                  .pointDefence = hasHint("PD", "PD_ONLY", "PD_ALSO"),
                  .id = row.cells.id(),
                  .name = cells.text(u"name"),
                  .size = file.size};
    if (const auto ammo = row.cells.number(u"ammo", warnings))
        weapon.ammo = clampedCount(*ammo, 0, std::numeric_limits<int>::max());

    const Projectile* projectile = findById(projectiles, file.projectileId);
    // The row's own "type" is the kind of damage.
    WeaponFire fire{.damageType = fromKey<DamageType>(cells.text(u"type")).value_or(DamageType::Energy),
                    .ammoPerSecond = weapon.ammo ? cells.number(u"ammo/sec") : 0,
                    .isBeam = file.isBeam,
                    .isGuided = hasHint("DO_NOT_AIM", "GUIDED_POOR") &&
                                (projectile ? projectile->canSteer : file.type == WeaponType::Missile)};
    fire.isBlockedByFriends = projectile ? projectile->hitsFriends : file.hitsFriends && !fire.isGuided;
    ProjectileFigures figures = projectile ? projectile->figures : ProjectileFigures();
    if (file.type == WeaponType::Missile && !file.isBeam) {
        figures.speed = cells.number(u"proj speed");
        figures.hitpoints = cells.number(u"proj hitpoints");
    }
    if (figures != ProjectileFigures())
        fire.projectile = figures;
    setRateOfFire(weapon, fire, cells, file.barrels);
    weapon.fire = fire;
    return {row.mod, std::move(weapon), file.mountType, hasHint("STRIKE")};
}

CatalogWing wingOfRow(const TableRow& row, Warnings& warnings)
{
    const Cells cells{row.cells, warnings};
    const FighterCraft usual;
    return {.count = clampedCount(cells.number(u"num"), 1, maxFightersPerWing),
            .variantId = cells.text(u"variant"),
            .ordnancePoints = cells.number(u"op cost"),
            .craft = {.id = row.cells.id(),
                      .role = fromKey<FighterRole>(cells.text(u"role")).value_or(usual.role),
                      .range = cells.number(u"range", usual.range),
                      .refitSeconds = cells.number(u"refit", usual.refitSeconds)}};
}

CatalogHullMod hullModOfRow(const TableRow& row)
{
    return {.name = row.cells.text(u"name").toStdString(),
            .isDMod = contains(row.cells.tokens(u"tags"), "dmod"),
            .isInCore = row.isInCore};
}

} // namespace echelon
