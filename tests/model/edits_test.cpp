#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/model/rules.h"
#include "core/model/wing_edits.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyEditsKeepTheRules()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            Design design;
            for (int edit = 0; edit < 250; ++edit) {
                editAtRandom(design, random);
                QVERIFY2(!hasErrors(checkRules(design)), qPrintable(QString::number(seed)));
            }
        }
    }

    void placingAgainMovesTheShipWithItsRank()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {admiral({0, 0}, "a")};
        place(design, 0, {2, 2}, {.shipId = "a"}, Tightness::Lock);
        QCOMPARE(design.wings[0].slots, std::vector{admiral({2, 2}, "a")});
    }

    void placingOverASlotKeepsItsTightness()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {named({0, 0}, "a", Tightness::Lock)};
        place(design, 0, {0, 0}, {.shipId = "b"}, Tightness::Hold);
        QCOMPARE(design.wings[0].slots, std::vector{named({0, 0}, "b", Tightness::Lock)});
    }

    void wingsAndGroupsExcludeEachOther()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = design.wings[4].slots = {named({0, 0}, "a")};
        const Design inWings = design;
        QVERIFY(addEscort(design, "flag", "a", EscortRole::Support));
        QVERIFY(design.usedWings().empty());
        QCOMPARE(transfers(inWings, design).at(0).before.wings, (std::vector{0, 4}));

        const Design inGroup = design;
        place(design, 1, {1, 1}, {.shipId = "a"}, Tightness::Defend);
        QVERIFY(design.escortGroups.at(0).slots.empty());
        QCOMPARE(transfers(inGroup, design).at(0).before.principal, "flag");
    }

    void aFullGroupRefusesAndChangesNothing()
    {
        Design design = fleetOf(7);
        design.wings[0].slots = {named({0, 0}, "g")};
        for (const char* ship : {"a", "b", "c", "d", "e", "f"})
            QVERIFY(addEscort(design, "flag", ship, EscortRole::Guard));
        const Design full = design;
        QVERIFY(!addEscort(design, "flag", "g", EscortRole::Guard));
        QCOMPARE(design, full);
    }

    void aMovedBlockPushesOthersIntoTheCellsItLeft()
    {
        Wing wing{.slots = {named({0, 0}, "a"), named({0, 1}, "b"), named({0, 2}, "c")}};
        QVERIFY(moveSlots(wing, std::vector<Cell>{{0, 0}, {0, 1}}, 0, 1));
        QCOMPARE(wing.slots, (std::vector{named({0, 0}, "c"), named({0, 1}, "a"), named({0, 2}, "b")}));
    }

    void nothingShiftsOffTheGrid()
    {
        Wing wing{.slots = {named({0, 0}, "a"), named({3, 3}, "b")}};
        const Wing before = wing;
        QVERIFY(!shiftWing(wing, -1, 0));
        QCOMPARE(wing, before);
    }

    void symmetries()
    {
        const auto moved = [](Symmetry symmetry) {
            Wing wing{.slots = {named({0, 2}, "a")}};
            transformWing(wing, symmetry);
            return wing.slots[0].cell;
        };
        QCOMPARE(moved(Symmetry::MirrorSides), (Cell{0, 4}));
        QCOMPARE(moved(Symmetry::MirrorFrontToBack), (Cell{6, 2}));
        QCOMPARE(moved(Symmetry::RotateRight), (Cell{2, 6}));
        QCOMPARE(moved(Symmetry::RotateLeft), (Cell{4, 0}));
    }

    void aNewShipGetsItsOwnIdAndName()
    {
        Design design;
        design.wings[0].slots = {named({0, 0}, "ship-1")};
        QCOMPARE(addShip(design, {.name = "Kestrel"}), "ship-2");
        addShip(design, design.fleet[0]);
        addShip(design, design.fleet[1]);
        QCOMPARE(design.fleet[2].name, "Kestrel 3");
        QVERIFY(design.fleet[0].flagship && !design.fleet[1].flagship);
    }
};

ECHELON_SUITE(EditsTest)

} // namespace echelon::test

#include "edits_test.moc"
