#include "core/model/rules.h"
#include "core/planning/fill_shape.h"
#include "core/planning/shape_places.h"
#include "tests/planning/warships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <set>

namespace echelon::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static Wing filled(Design design, Shape shape)
    {
        design.spacing = {550, 550};
        fillShape(design, 0, shape, shipsForWings(design));
        return design.wings[0];
    }

    static QByteArray picture(const Design& design, Shape shape)
    {
        return QByteArray::fromStdString(pictureOf(filled(design, shape)));
    }

private Q_SLOTS:
    void armourLeadsFlankersFlankAndCarriersFollow()
    {
        const Design design = battleFleet();
        QCOMPARE(picture(design, Shape::Line), "....... ....... ....... flh.hlf ..cmc.. ....... .......");
        QCOMPARE(picture(design, Shape::Wedge), "....... ....... ..h.h.. .l...l. f.cmc.f ....... .......");
        QCOMPARE(picture(design, Shape::Crescent), "....... f.....f .l...l. ..h.h.. ..cmc.. ....... .......");
        QCOMPARE(picture(design, Shape::Ring), "....... ..h.h.. ....... .lc.cl. ...m... ..f.f.. .......");
        QCOMPARE(picture(design, Shape::Pursuit), "....... .f...f. ....... .lh.hl. ..cmc.. ....... .......");
    }

    void theLineGoesAheadOfAFlagshipThatCannotHoldIt()
    {
        Design design = battleFleet();
        design.ship("f2")->deployed = false;
        design.ship("flag")->chosenRole = CombatRole::Carrier;
        const Wing wing = filled(design, Shape::Line);
        for (const char* gun : {"h1", "h2", "l1", "l2", "f1"})
            QCOMPARE(wing.slotOf(gun)->cell.row, 2);
        QVERIFY(wing.slotAt({2, 3}) && isSymmetrical(wing));
    }

    void aBroadsideFacesOut()
    {
        for (const int angle : {90, -90}) {
            Design design = battleFleet();
            design.ship("l1")->weapons = {{.angle = static_cast<double>(angle), .arc = 60}};
            for (const Shape shape : {Shape::Line, Shape::Ring, Shape::Wedge})
                QCOMPARE(filled(design, shape).slotOf("l1")->cell.col<centreCell.col, angle> 0);
        }
    }

    void anEscortPackageGetsItsBigNeighbour()
    {
        Design design{.fleet = {battleFleet().fleet.front()}};
        for (const char* id : {"a", "b", "c", "d", "e", "f"})
            design.fleet.push_back(warship(id, HullSize::Destroyer, CombatRole::Line));
        design.ship("a")->defences.armour = 100;
        const auto columnsFromFlagship = [&] {
            return std::abs(filled(design, Shape::Line).slotOf("a")->cell.col - 3);
        };
        QCOMPARE(columnsFromFlagship(), 3);
        design.ship("a")->battleEffects.hasEscortPackage = true;
        QCOMPARE(columnsFromFlagship(), 1);
    }

    void everyDrawingHasACellForEachShip()
    {
        for (const Shape shape : allOf<Shape>()) {
            for (const int guns : {0, 1, 2, 5, 13, 28, 48}) {
                for (const int supports : {0, 1, 4, 48 - guns}) {
                    const ShapeNeeds needs{guns, guns / 3, std::min(supports, 48 - guns), supports == 1};
                    for (const std::vector<ShapePlace>& places : shapeVariants(shape, needs)) {
                        std::set<Cell> cells{centreCell};
                        for (const ShapePlace& place : places)
                            QVERIFY(place.cell.isOnGrid() && cells.insert(place.cell).second);
                        QCOMPARE(std::ssize(places), needs.guns + needs.supports);
                    }
                }
            }
        }
    }

    void evenNumbersOfGunsAreSymmetrical()
    {
        for (const Shape shape :
             {Shape::Line, Shape::Wall, Shape::Wedge, Shape::Ring, Shape::Box, Shape::Crescent}) {
            for (int guns = 2; guns <= 24; guns += 2) {
                const auto variants = shapeVariants(shape, {.guns = guns, .supports = guns % 5});
                Wing wing;
                for (const ShapePlace& place : variants.front())
                    wing.slots.push_back({place.cell});
                QVERIFY2(isSymmetrical(wing), pictureOf(wing).c_str());
            }
        }
    }

    void fillingLeavesEscortsAloneAndKeepsTightness()
    {
        Design design = fleetOf(4);
        design.escortGroups = {{"a", {escort("b")}}};
        design.wings[0].slots = {named({0, 0}, "c", Tightness::Lock)};
        design.ship("d")->chosenRole = CombatRole::Line;
        const Wing wing = filled(design, Shape::Line);
        QCOMPARE(wing.slots.size(), 2U);
        QVERIFY(wing.slotOf("c")->tightness == Tightness::Lock &&
                wing.slotOf("d")->tightness == Tightness::Hold);
    }

    void chosenShipsLeaveTheirEscortGroup()
    {
        Design design = fleetOf(3);
        design.escortGroups = {{"a", {escort("b")}}};
        fillShape(design, 0, Shape::Line, std::vector<ShipId>{"b", "c", "flag"});
        QCOMPARE(design.wings[0].slots.size(), 2U);
        QVERIFY(!hasErrors(checkRules(design)));
    }

    void aWingIsReshapedWithItsClassSlotsAndItsAdmiral()
    {
        Design design = fleetOf(3);
        design.fleet.front().flagship = false;
        design.wings[0].slots = {admiral({0, 0}, "flag"), named({0, 1}, "a"),
                                 anyOf({6, 6}, HullSize::Frigate)};
        reshapeWing(design, 0, Shape::Line);
        const std::string row = pictureOf(design.wings[0]).substr(24, gridSize);
        QVERIFY2(row == "..af?.." || row == "..?fa..", row.c_str());
    }
};

ECHELON_SUITE(ShapesTest)

} // namespace echelon::test

#include "shapes_test.moc"
