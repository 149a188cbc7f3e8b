#include "core/text/names.h"
#include "tests/editor_rig/editor.h"
#include "tests/sharing/warships.h"
#include "tests/support/suite.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/grid/grid_view.h"
#include "widgets/style/number_field.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopeGuard>
#include <QSettings>

namespace echelon::test {

class RosterTest : public QObject {
    Q_OBJECT

    static Design pricedSquadron()
    {
        Design design = smallSquadron();
        design.budget = 90;
        const std::array hulls{"Onslaught", "Eagle", "Heron", "Wolf", "Wolf"};
        const std::array points{40, 20, 22, 5, 5};
        for (std::size_t index = 0; index < hulls.size(); ++index) {
            design.fleet[index].hullName = hulls[index];
            design.fleet[index].dp = points[index];
        }
        design.ship("wolf")->officer = Officer{"Ada Lin", 3};
        return design;
    }

    static QString rowsOf(const Editor& editor)
    {
        const auto* model = editor.find<FleetModel>();
        QStringList titles;
        for (int row = 0; row < model->rowCount({}); ++row)
            titles << model->index(row).data().toString();
        return titles.join(u'|');
    }

    static QString counterOf(const Editor& editor)
    {
        return editor.find<QLabel>("Deployment points")->text();
    }

    static void clickRow(const Editor& editor, int row, int x, Qt::KeyboardModifiers modifiers = {})
    {
        auto* list = editor.find<QListView>("Ships");
        const QRect box = list->visualRect(list->model()->index(row, 0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers, {box.left() + x, box.center().y()});
    }

    static void clickTick(const Editor& editor, int row) { clickRow(editor, row, 10); }

private Q_SLOTS:
    void ticksAndTheBudgetMoveTheCounter()
    {
        Editor editor(pricedSquadron());
        const QAbstractItemModelTester tester(editor.find<FleetModel>());
        QCOMPARE(counterOf(editor), u"92 / 90 DP: over");
        clickTick(editor, 1);
        QVERIFY(!editor.design().ship("eagle")->deployed);
        QCOMPARE(counterOf(editor), u"72 / 90 DP");
        editor.typeInto(editor.find<NumberField>("Budget"), "160");
        editor.press(Qt::Key_Return);
        QCOMPARE(counterOf(editor), u"72 / 160 DP");
        editor.clickButton("fleet.pick");
        QCOMPARE(counterOf(editor), u"92 / 160 DP");
    }

    void aMothballedShipCannotBeTicked()
    {
        Design design = pricedSquadron();
        design.ship("eagle")->mothballed = true;
        design.ship("eagle")->deployed = false;
        Editor editor(design);
        clickTick(editor, 1);
        QCOMPARE(editor.design(), design);
        QCOMPARE(editor.find<FleetModel>()->index(1).data(FleetModel::markRole).toString(), u"Mothballed");
    }

    void severalShipsAreTickedGivenARoleAndRemovedInOneStepEach()
    {
        Editor editor(pricedSquadron());
        clickRow(editor, 1, 100);
        clickRow(editor, 3, 100, Qt::ControlModifier);
        QCOMPARE(editor.grid().selectedCells().size(), 2U);
        clickTick(editor, 1);
        QCOMPARE(counterOf(editor), u"67 / 90 DP");
        editor.trigger("fleet.role.phase");
        QCOMPARE(editor.design().ship("eagle")->chosenRole, CombatRole::Phase);
        QCOMPARE(editor.design().ship("wolf")->chosenRole, CombatRole::Phase);
        editor.clickButton("fleet.remove");
        QCOMPARE(rowsOf(editor), u"Onslaught|Heron|Wolf");
        QCOMPARE(editor.history().count(), 3);
    }

    void theListIsSortedAndSearched()
    {
        Editor editor(pricedSquadron());
        const QAbstractItemModelTester tester(editor.find<FleetModel>());
        editor.clickShip("heron");
        for (const auto& [entry, rows] : {std::pair{"By Hull", u"Eagle|Heron|Onslaught|Wolf 1|Wolf 2"},
                                          {"By Name", u"Eagle|Onslaught|Wolf 2|Heron|Wolf 1"},
                                          {"By Role", u"Onslaught|Eagle|Wolf 1|Wolf 2|Heron"},
                                          {"By Officer", u"Wolf 1|Onslaught|Eagle|Heron|Wolf 2"},
                                          {"By Deployment", u"Onslaught|Heron|Eagle|Wolf 1|Wolf 2"}}) {
            editor.pickFromButton("Sort", entry);
            QCOMPARE(rowsOf(editor), rows);
            QCOMPARE(editor.find<QListView>("Ships")->currentIndex().data().toString(), u"Heron");
        }
        for (const auto& [words, rows] :
             {std::pair{"carrier", u"Heron"}, {"ada", u"Wolf 1"}, {"iss guard", u"Wolf 2"}}) {
            editor.typeInto(editor.find<QLineEdit>("Search the fleet"), words);
            QCOMPARE(rowsOf(editor), rows);
        }
    }

    void aSlotWhoseShipStaysHomeSaysSo()
    {
        Editor editor(pricedSquadron());
        const QAbstractItemModelTester tester(editor.grid().model());
        const auto look = [&] {
            return editor.grid().viewport()->grab(editor.grid().cellRect({2, 3})).toImage();
        };
        const QImage before = look();
        clickTick(editor, 1);
        QVERIFY(look() != before);
        const QString told = editor.grid().model()->index(2, 3).data(Qt::AccessibleTextRole).toString();
        QVERIFY(told.contains(u"It stays home") && told.contains(u"D3"));
    }

    void namesAreAChoiceThatIsRemembered()
    {
        const auto restore = qScopeGuard([] {
            QSettings().remove(u"view/shipNames");
            Names::setShipNaming(ShipNaming::ByHull);
        });
        {
            const Editor editor(pricedSquadron());
            editor.trigger("view.shipNames");
            QCOMPARE(rowsOf(editor), u"ISS flag|ISS eagle|ISS heron|ISS wolf|ISS guard");
            QCOMPARE(editor.grid().model()->index(2, 3).data().toString(), u"ISS eagle");
        }
        Names::setShipNaming(ShipNaming::ByHull);
        QVERIFY(rowsOf(Editor(pricedSquadron())).startsWith(u"ISS flag"));
    }
};

ECHELON_SUITE(RosterTest)

} // namespace echelon::test

#include "roster_test.moc"
