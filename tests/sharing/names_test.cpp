#include "core/text/names.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

namespace echelon::test {

class NamesTest : public QObject {
    Q_OBJECT

    static Design twoEaglesAndAnOnslaught()
    {
        Design design = fleetOf(3);
        design.fleet[0].hullName = "Onslaught";
        design.fleet[1].hullName = design.fleet[2].hullName = "Eagle";
        design.fleet[0].name = "ISS Resolute";
        design.fleet[1].name = "ISS Kestrel";
        design.fleet[2].name = "ISS Anvil";
        design.fleet[3].name = "No Hull";
        return design;
    }

private Q_SLOTS:
    void cellsAreALetterAndANumber()
    {
        QCOMPARE(Names::of(Cell{.row = 0, .col = 0}), u"A1");
        QCOMPARE(Names::of(centreCell), u"D4");
        QCOMPARE(Names::of(Cell{.row = 1, .col = 6}), u"G2");
        QCOMPARE(Names::of(Cell{.row = 9, .col = -1}), u"\"row\": 9, \"col\": -1");
    }

    void shipsLeadWithTheirHullAndNamesakesAreNumbered()
    {
        const Design design = twoEaglesAndAnOnslaught();
        const QStringList names = Names::ships(design);
        QCOMPARE(names.join(u'|'), u"Onslaught|Eagle 1|Eagle 2|No Hull");
        for (qsizetype index = 0; index < names.size(); ++index)
            QCOMPARE(Names::ship(design, design.fleet[index].id), names[index]);
        QCOMPARE(Names::ship(design, ShipId("gone")), u"gone");
        QCOMPARE(Names::ship(design, ShipSpec{.id = "enemy", .hullName = "Eagle"}), u"Eagle");
    }

    void aLongRunOfWingsIsShortened()
    {
        QCOMPARE(Names::assignment({}, {.wings = {1, 2, 3, 4}}), u"W2–W5");
        QCOMPARE(Names::assignment({}, {.wings = {0, 2, 3, 4}}), u"W1 W3 W4 W5");
    }

    void thePlayerMayPreferNames()
    {
        const auto restore = qScopeGuard([] { Names::setShipNaming(ShipNaming::ByHull); });
        Names::setShipNaming(ShipNaming::ByName);
        QCOMPARE(Names::ships(twoEaglesAndAnOnslaught()).join(u'|'),
                 u"ISS Resolute|ISS Kestrel|ISS Anvil|No Hull");
    }
};

ECHELON_SUITE(NamesTest)

} // namespace echelon::test

#include "names_test.moc"
