#include "core/planning/shapes.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <set>

namespace echelon::test {

class ShapesTest : public QObject {
    Q_OBJECT

    /// The rows from front to rear.
    static QByteArray picture(Shape shape, int count)
    {
        QByteArray rows = QByteArray("....... ").repeated(gridSize).chopped(1);
        for (const Cell cell : shapeCells(shape, count))
            rows[cell.row * (gridSize + 1) + cell.col] = '#';
        return rows;
    }

private Q_SLOTS:
    void eachShapeLooksLikeItsName()
    {
        QCOMPARE(picture(Shape::Line, 6), "....... ....... ....... ###.### ....... ....... .......");
        QCOMPARE(picture(Shape::Wall, 10), "....... .#####. .#####. ....... ....... ....... .......");
        QCOMPARE(picture(Shape::Wedge, 7), "....... ...#... ..#.#.. .#...#. #.....# ....... .......");
        QCOMPARE(picture(Shape::Echelon, 4), "....... .#..... ..#.... ....... ....#.. .....#. .......");
        QCOMPARE(picture(Shape::Column, 4), "....... ...#... ...#... ....... ...#... ...#... .......");
        QCOMPARE(picture(Shape::Box, 8), "....... ....... ..###.. ..#.#.. ..###.. ....... .......");
        QCOMPARE(picture(Shape::Ring, 12), "....... ..###.. .#...#. .#...#. .#...#. ..###.. .......");
        QCOMPARE(picture(Shape::Crescent, 7), "....... ....... #.....# .#...#. ..###.. ....... .......");
    }

    void everyShapeCanFillAllButTheCentre()
    {
        for (const Shape shape : allOf<Shape>()) {
            const auto cells = shapeCells(shape, 100);
            const std::set distinct(cells.begin(), cells.end());
            QCOMPARE(distinct.size(), 48U);
            QVERIFY(!distinct.contains(centreCell));
        }
    }

    void fillingLeavesTheFlagshipAndEscortsAlone()
    {
        Design design = fleetOf(4);
        design.ship("d")->size = HullSize::Capital;
        design.escortGroups = {{"a", {escort("b")}}};
        design.wings[0].slots = {named({0, 0}, "c", Tightness::Lock)};
        fillShape(design, 0, Shape::Wedge, Tightness::Hold);
        QCOMPARE(design.wings[0].slots,
                 (std::vector{named({1, 3}, "d", Tightness::Hold), named({2, 2}, "c", Tightness::Lock)}));
    }
};

ECHELON_SUITE(ShapesTest)

} // namespace echelon::test

#include "shapes_test.moc"
