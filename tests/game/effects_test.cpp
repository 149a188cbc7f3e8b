#include "core/base/find.h"
#include "core/catalog/outfitting.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// Every figure here was worked by hand.
class EffectsTest : public QObject {
    Q_OBJECT

    using Ids = std::set<std::string>;

    ShipSpec barge(Ids hullMods, Ids sMods = {}, const Crew& crew = {}, const char* hull = "barge") const
    {
        Fitting fitting{.hullMods = std::move(hullMods), .sMods = std::move(sMods)};
        for (const char* weapon : {"gun", "cannon", "flak", "bolt", "beam", "dart", "hybrid", "lamp"})
            fitting.weapons[weapon] = weapon;
        return outfitShip(m_catalog, m_catalog.hulls.at(hull), fitting, crew);
    }

    static Crew captainWith(Skills skills) { return {.captain = Captain{.skills = std::move(skills)}}; }
    static Crew commanderWith(const char* skill) { return {.command = {{{skill, 1}}}}; }

    static const Weapon& weaponOf(const ShipSpec& ship, const char* id)
    {
        return *findBy(ship.weapons, &Weapon::id, id);
    }

    static QList<double> motionOf(const ShipSpec& ship)
    {
        const HullFigures& is = ship.figures;
        return {is.maxSpeed, is.acceleration, is.deceleration, is.maxTurnRate, is.turnAcceleration};
    }

    /// Of the small and medium ballistic guns, point defence, the energy gun, the beam, the missile and the
    /// hybrid.
    static QList<double> rangesOf(const ShipSpec& ship)
    {
        QList<double> ranges;
        for (const char* id : {"gun", "cannon", "flak", "bolt", "beam", "dart", "hybrid"})
            ranges.append(weaponOf(ship, id).range);
        return ranges;
    }

    Catalog m_catalog;

private Q_SLOTS:
    void initTestCase()
    {
        TestGame game;
        game.write(
            "data/hulls/ship_data.csv",
            "name,id,max speed,acceleration,deceleration,max turn rate,turn acceleration,mass,hitpoints,"
            "armor rating,max flux,flux dissipation,shield type,shield arc,shield upkeep,shield "
            "efficiency,supplies/rec\n"
            "Barge,barge,100,60,40,30,20,350,1000,500,2000,100,OMNI,120,0.4,1,20\n");
        QByteArray mounts =
            "{id:gun, type:BALLISTIC, size:LARGE, angle:90, arc:30, locations:[10,-4]}, {id:gun, angle:7},";
        for (const char* slot : {"cannon", "flak", "bolt", "beam", "dart", "hybrid", "lamp"})
            mounts += "{id:" + QByteArray(slot) + "},";
        game.write("data/hulls/skiff.ship", shipFile("barge", "weaponSlots:[" + mounts + "]"));
        game.write("data/hulls/skins/dear.skin", "{skinHullId:dear, baseHullId:barge, suppliesToRecover:60, "
                                                 "weaponSlotChanges:{gun:{size:MEDIUM, arc:45}}}");
        game.write("data/hulls/wing_data.csv",
                   "id,num,op cost,variant,range,role\nwing,2,12,craft,4000,BOMBER\n");
        game.write("data/variants/craft.variant",
                   "{variantId:craft, hullId:barge, weaponGroups:[{weapons:{gun:gun}}]}");
        game.write("data/hullmods/hull_mods.csv",
                   "name,id,tags\nPaint,paint,\nDent,dent,\"dmod, damage\"\nRust,rust,dmod\n");
        game.addMod("m");
        game.write("mods/m/data/hullmods/hull_mods.csv", "name,id\nMagic,magic\nNew Paint,paint\n");
        game.write(
            "data/weapons/weapon_data.csv",
            "name,id,range,ammo,hints,type,damage/shot,damage/second,energy/shot,energy/"
            "second,chargeup,chargedown,burst size,burst delay,proj speed,proj hitpoints\n"
            "Gun,gun,600,15,,KINETIC,50,,40,,0.2,1.4,3,0.2\nCannon,cannon,850,,,,100,,,,,1\nFlak,flak,400,,"
            "PD\n"
            "Bolt,bolt,500,,STRIKE\nBeam,beam,1000,,,,,300,,100,0.5,1,1.5,3\nDart,dart,1500,4,DO_NOT_AIM,,,,,"
            ",,,,,150,300\n"
            "Hybrid,hybrid,400\nLamp,lamp,100\n");
        game.write("data/weapons/gun.wpn", "{id:gun, type:BALLISTIC}");
        game.write(
            "data/weapons/cannon.wpn",
            "{id:cannon, type:BALLISTIC, size:MEDIUM, barrelMode:LINKED, turretOffsets:[1,1,2,2,3,3]}");
        game.write("data/weapons/bolt.wpn", "{id:bolt, type:ENERGY}");
        game.write("data/weapons/beam.wpn", "{id:beam, type:ENERGY, size:LARGE, specClass:beam}");
        game.write("data/weapons/dart.wpn", "{id:dart, type:MISSILE, projectileSpecId:seeker}");
        game.write("data/weapons/proj/seeker.proj",
                   "{id:seeker, specClass:missile, collisionClass:MISSILE_NO_FF, "
                   "behaviorSpec:{behavior:MIRV, splitRange:400, numShots:5, damage:200}}");
        game.write("data/weapons/flak.wpn", "{id:flak, type:BALLISTIC, projectileSpecId:shell}");
        game.write("data/weapons/proj/shell.proj",
                   "{id:shell, behaviorSpec:{behavior:PROXIMITY_FUSE, range:35}}");
        game.write("data/weapons/hybrid.wpn",
                   "{id:hybrid, type:ENERGY, size:MEDIUM, mountTypeOverride:HYBRID}");
        game.write("data/weapons/lamp.wpn", "{id:lamp, type:DECORATIVE}");
        m_catalog = game.catalog();
        QCOMPARE(textOf(m_catalog.warnings), QString());
    }

    void weaponsHaveTheirPlacesAndTheirFire()
    {
        const ShipSpec ship = barge({});
        QCOMPARE(ship.weapons.size(), 7U);
        const Weapon& gun = weaponOf(ship, "gun");
        QCOMPARE(std::tuple(gun.place, gun.angle, gun.arc, *gun.reload),
                 std::tuple(Vec2{10, -4}, 90.0, 30.0, 2.0));
        QCOMPARE(*gun.fire, (WeaponFire{DamageType::Kinetic, 75, 50, 60}));
        QCOMPARE(weaponOf(ship, "cannon").fire->damagePerSecond, 300);
        QCOMPARE(weaponOf(ship, "beam").fire->damagePerSecond, 100);
        QVERIFY(weaponOf(ship, "dart").fire->isGuided && !weaponOf(ship, "dart").fire->isBlockedByFriends);
        QCOMPARE(weaponOf(ship, "dart").fire->projectile, (ProjectileFigures{150, 300, 400, 5, 200}));
        QCOMPARE(weaponOf(ship, "flak").fire->projectile, ProjectileFigures{.burstRange = 35});
        QCOMPARE(weaponOf(barge({}, {}, {}, "dear"), "gun").arc, 45);
    }

    void motionAddsPercentagesThenFlatBonusesThenMultiplies()
    {
        using Motion = QList<double>;
        QCOMPARE(motionOf(barge({"safetyoverrides"})), (Motion{130, 120, 100, 30, 20}));
        QCOMPARE(motionOf(barge(
                     {"degraded_engines", "auxiliarythrusters", "safetyoverrides", "unstable_injector"})),
                 (Motion{127.5, 153, 102, 38.25, 34}));
        QCOMPARE(motionOf(barge({"degraded_engines", "rugged"})), (Motion{92.5, 55.5, 37, 27.75, 18.5}));
        QCOMPARE(motionOf(barge({"fourteenth"}, {"heavyarmor"})), (Motion{92, 41.4, 27.6, 20.7, 13.8}));
        QCOMPARE(motionOf(barge({"frontshield", "heg_militarized"})), (Motion{88, 66, 44, 33, 22}));
        QCOMPARE(motionOf(barge({}, {}, captainWith({{"helmsmanship", 2}, {"impact_mitigation", 3}}))),
                 (Motion{125, 105, 70, 52.5, 50}));
        QCOMPARE(motionOf(barge({}, {}, captainWith({{"helmsmanship", 0}, {"impact_mitigation", 1}}))),
                 motionOf(barge({})));
        QCOMPARE(motionOf(barge({}, {}, commanderWith("support_doctrine"))), (Motion{115, 90, 60, 45, 40}));
        QCOMPARE(motionOf(barge({}, {}, commanderWith("helmsmanship"))), motionOf(barge({})));
        for (const auto& [readiness, speed] :
             {std::pair(1.0, 110), {0.85, 105}, {0.6, 100}, {0.25, 95}, {0.0, 90}})
            QCOMPARE(barge({}, {}, {.readiness = readiness}).figures.maxSpeed, speed);
    }

    void carrierGroupWeakensPastEightBays()
    {
        Crew crew = commanderWith("carrier_group");
        QCOMPARE(barge({}, {}, crew).figures.maxSpeed, 100);
        QCOMPARE(barge({"converted_hangar"}, {}, crew).figures.maxSpeed, 110);
        crew.command.fighterBays = 11;
        crew.captain.emplace();
        QCOMPARE(barge({"converted_hangar"}, {}, crew).figures.maxSpeed, 110.5);
    }

    void aConvertedCargoBayCountsAsTwoBays()
    {
        QCOMPARE(barge({"converted_bay"}, {}, commanderWith("carrier_group")).figures.maxSpeed, 110);
        FleetCommand command;
        const Fitting fitting{.hullMods = {"converted_bay"}};
        addToTotals(command, m_catalog, m_catalog.hulls.at("barge"), fitting);
        QCOMPARE(command.fighterBays, 2);
    }

    void aSkinThatLosesItsBaysLosesTheirFighters()
    {
        const TestGame game;
        game.write("data/hulls/skiff.ship", shipFile("skiff", "builtInWings:[gnat_wing]"));
        game.write("data/hulls/skins/gutted.skin",
                   "{skinHullId:gutted, baseHullId:skiff, builtInWings:[], fighterBays:0}");
        game.write("data/hulls/skins/painted.skin", "{skinHullId:painted, baseHullId:skiff, fighterBays:1}");
        const Catalog catalog = game.catalog();
        const Fitting bare;
        QVERIFY(outfitShip(catalog, catalog.hulls.at("gutted"), bare).fighterWings.empty());
        QCOMPARE(outfitShip(catalog, catalog.hulls.at("painted"), bare).fighterWings.size(), 1U);
    }

    void ranges()
    {
        using Ranges = QList<double>;
        QCOMPARE(rangesOf(barge({"targetingunit", "advancedoptics", "unstable_injector", "eccm"})),
                 (Ranges{612, 867, 408, 510, 1190, 1500, 408}));
        QCOMPARE(rangesOf(barge({"safetyoverrides"})), (Ranges{487.5, 550, 400, 462.5, 587.5, 1500, 400}));
        QCOMPARE(rangesOf(barge({"advancedcore"})), (Ranges{1200, 1700, 640, 1000, 2000, 1500, 800}));
        QCOMPARE(rangesOf(barge({"dedicated_targeting_core"})), rangesOf(barge({})));
        QCOMPARE(rangesOf(barge({}, {"dedicated_targeting_core"})), rangesOf(barge({"targetingunit"})));
        QCOMPARE(rangesOf(barge({"ballistic_rangefinder"})), (Ranges{800, 900, 400, 500, 1000, 1500, 600}));
        QCOMPARE(rangesOf(barge({"ballistic_rangefinder"}, {}, {}, "dear")),
                 (Ranges{700, 850, 400, 500, 1000, 1500, 500}));
        QCOMPARE(rangesOf(barge({"high_scatter_amp", "coherer", "automated", "targetingunit"})),
                 (Ranges{720, 1020, 480, 840, 720, 1500, 720}));
        QCOMPARE(rangesOf(barge({"design_compromises", "glitched_sensors"})),
                 (Ranges{459, 650.25, 306, 450, 900, 1500, 360}));
        const Crew gunner =
            captainWith({{"gunnery_implants", 1}, {"ballistic_mastery", 1}, {"point_defense", 2}});
        QCOMPARE(rangesOf(barge({}, {}, gunner)), (Ranges{750, 1062.5, 700, 575, 1150, 1500, 460}));
        QCOMPARE(rangesOf(barge({}, {"pointdefenseai"}, gunner)),
                 (Ranges{950, 1062.5, 700, 575, 1150, 1500, 460}));
    }

    void ammunition()
    {
        const ShipSpec ship =
            barge({"missleracks", "magazines"}, {}, captainWith({{"missile_specialization", 1}}));
        QCOMPARE(weaponOf(ship, "dart").ammo, 12);
        QCOMPARE(weaponOf(ship, "gun").ammo, 22);
        QVERIFY(!weaponOf(ship, "cannon").ammo);
    }

    void deploymentPointsAndFighters()
    {
        const Crew support = commanderWith("support_doctrine");
        QCOMPARE(barge({}, {}, support).dp, 16);
        QCOMPARE(barge({}, {}, support, "dear").dp, 50);
        QCOMPARE(barge({"neural_integrator"}, {}, support).dp, 22);
        QCOMPARE(barge({"dent", "rust", "paint"}).dp, 20);
        QCOMPARE(barge({"dent", "rust", "paint"}, {}, commanderWith("derelict_contingent")).dp, 18);
        QCOMPARE(barge({"converted_hangar"}).dp, 21);
        QCOMPARE(barge({"converted_hangar", "vast_hangar"}).dp, 20);

        const ShipSpec carrier =
            outfitShip(m_catalog, m_catalog.hulls.at("barge"),
                       {.wings = {"wing"}, .hullMods = {"converted_hangar", "malfunctioning_comms"}});
        QCOMPARE(carrier.dp, 23);
        const FighterCraft& craft = carrier.fighterWings.at(0).craft.value();
        QCOMPARE(std::tuple(craft.role, craft.range, craft.maxSpeed),
                 std::tuple(FighterRole::Bomber, 2400.0, 100.0));
        QVERIFY(!craft.weapons.at(0).fire->isBlockedByFriends);
    }

    void defences()
    {
        const Fitting fitting{.hullMods = {"reinforcedhull", "comp_structure", "heavyarmor", "armoredweapons",
                                           "fluxdistributor", "safetyoverrides", "frontemitter",
                                           "extendedshieldemitter", "hardenedshieldemitter"},
                              .sMods = {"fluxcoil"},
                              .vents = 4,
                              .capacitors = 2};
        QCOMPARE(outfitShip(m_catalog, m_catalog.hulls.at("barge"), fitting).defences,
                 (Defences{1120, 680, 4000, 400, ShieldType::Front, 300, 0.8, 40}));
        const Defences shunted = barge({}, {"shield_shunt"}).defences;
        QVERIFY(shunted.shield == ShieldType::None && shunted.armour == 650);
    }

    void whatDependsOnTheMomentIsLeftToTheBattle()
    {
        Crew crew = captainWith({{"helmsmanship", 2}});
        crew.command.skills["coordinated_maneuvers"] = 1;
        const ShipSpec ship = barge({"nav_relay", "fourteenth", "escort_package", "targetingunit"},
                                    {"auxiliarythrusters"}, crew);
        const BattleEffects& effects = ship.battleEffects;
        QCOMPARE(effects.boostRule, BoostRule::WhileMakingNoFlux);
        QCOMPARE(effects.boostSpeed, 55.2);
        QCOMPARE(effects.navRating, 6);
        QVERIFY(effects.hasEscortPackage && !effects.isEscortPackageBuiltIn);
        QCOMPARE(effects.bonusBase.value().maxSpeed, 92);
        QCOMPARE(weaponOf(ship, "gun").bonusBase, 600);
        QCOMPARE(barge({"safetyoverrides"}, {}, crew).battleEffects.boostRule, BoostRule::Always);
    }

    void recordsHowAFigureCameAboutAndWhatWasNotCounted()
    {
        using Kind = Modifier::Kind;
        ShipSpec ship = barge({"unstable_injector", "magic", "paint"}, {}, {.readiness = 1});
        std::erase_if(ship.modifiers, [](const Modifier& step) { return step.figure != "maxSpeed"; });
        QCOMPARE(ship.modifiers, (std::vector<Modifier>{{"maxSpeed", "Barge", Kind::Base, 100},
                                                        {"maxSpeed", "Combat readiness", Kind::Percent, 10},
                                                        {"maxSpeed", "unstable_injector", Kind::Flat, 20}}));
        QCOMPARE(ship.hullMods, (std::vector<HullMod>{{"magic", "Magic", false, false},
                                                      {"paint", "New Paint"},
                                                      {"unstable_injector", "unstable_injector"}}));
    }
};

ECHELON_SUITE(EffectsTest)

} // namespace echelon::test

#include "effects_test.moc"
