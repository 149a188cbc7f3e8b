#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/fleet/ship_panel.h"
#include "widgets/style/number_field.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopeGuard>
#include <QTextDocument>
#include <QToolButton>

namespace echelon::test {

class FleetTest : public QObject {
    Q_OBJECT

    /// The scenario panel has fields of the same names, for hostiles.
    static NumberField* shipField(const Editor& editor, const char* name)
    {
        return editor.find<NumberField>(name, editor.find<ShipPanel>());
    }

private Q_SLOTS:
    void shipsAreAddedCopiedRenamedPromotedAndRemoved()
    {
        Editor editor{Design()};
        const QAbstractItemModelTester tester(editor.find<FleetModel>());
        const QAbstractItemModelTester classTester(editor.find<QListView>("Hull classes")->model());
        editor.pickFromButton("Add", "Line Cruiser");
        editor.clickButton("fleet.duplicate");
        QCOMPARE(editor.design().fleet.at(1).name, "Line Cruiser 2");

        editor.press(Qt::Key_F2);
        editor.typeInto(editor.window().focusWidget(), "Anvil");
        editor.press(Qt::Key_Return);
        QVERIFY(eventually([&] { return editor.design().fleet[1].name == "Anvil"; }));
        editor.clickButton("fleet.flagship");
        QCOMPARE(editor.design().flagship()->name, "Anvil");

        editor.clickShip(editor.design().fleet[0].id);
        editor.clickCell({0, 0});
        editor.clickButton("fleet.remove");
        QCOMPARE(editor.design().fleet.size(), 1U);
        QVERIFY(editor.slots().empty());
    }

    void aShipThatFillsAClassSlotSaysSo()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {anyOf({1, 1}, HullSize::Frigate)};
        const Editor editor(design);
        const auto* model = editor.find<FleetModel>();
        QCOMPARE(model->index(1).data(FleetModel::assignmentRole).toString(), u"W1 by class");
        QCOMPARE(model->index(2).data(FleetModel::assignmentRole).toString(), u"Unassigned");
    }

    void theSearchFindsNamesSizesAndAssignments()
    {
        Editor editor;
        const auto found = [&](const char* text) {
            editor.typeInto(editor.find<QLineEdit>("Search the fleet"), text);
            return editor.find<FleetModel>()->rowCount({});
        };
        QCOMPARE(found("capital"), 1);
        QCOMPARE(found("guard regent"), 2);
        QCOMPARE(found("KESTREL"), 1);
        QCOMPARE(editor.find<FleetModel>()->index(0).data(FleetModel::assignmentRole).toString(),
                 u"W1 W2 W3");
    }

    void figuresAndWeaponsAreEdited()
    {
        Editor editor(fleetOf(1));
        editor.clickShip("a");
        editor.trigger("fleet.figures");
        editor.typeInto(shipField(editor, "Mass"), "321");
        editor.press(Qt::Key_Return);
        for (QToolButton* button : editor.window().findChildren<QToolButton*>()) {
            if (button->text() == u"Add a weapon")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        editor.typeInto(shipField(editor, "Ammo"), "12");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.design().ship("a")->figures.mass, 321.0);
        QCOMPARE(editor.design().ship("a")->weapons, std::vector{Weapon{.ammo = 12}});
    }

    void eitherDecimalMarkWorksInEitherLocale()
    {
        Editor editor(fleetOf(1));
        editor.clickShip("a");
        editor.trigger("fleet.figures");
        for (const QLocale::Language language : {QLocale::German, QLocale::English}) {
            editor.window().setLocale(language);
            for (const auto& [text, value] : {std::pair{"62,5", 62.5}, {"71.5", 71.5}}) {
                editor.typeInto(shipField(editor, "Top speed"), text);
                editor.press(Qt::Key_Return);
                QCOMPARE(editor.design().ship("a")->figures.maxSpeed, value);
            }
        }
    }

    void savedBytesAreTheSameUnderAGermanLocale()
    {
        const auto savedAfterTyping = [](QLocale::Language language, const char* text) {
            const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
            QLocale::setDefault(language);
            Editor editor(fleetOf(1));
            editor.clickShip("a");
            editor.trigger("fleet.figures");
            editor.typeInto(shipField(editor, "Top speed"), text);
            editor.press(Qt::Key_Return);
            const Scratch scratch;
            saveDesign(editor.design(), scratch.path("design.json"));
            return Files::read(scratch.path("design.json"));
        };
        const QByteArray german = savedAfterTyping(QLocale::German, "62,5");
        QVERIFY(german.contains("62.5"));
        QCOMPARE(german, savedAfterTyping(QLocale::English, "62.5"));
    }

    void aShipIsReplacedInAllWingsInOneStep()
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {named({1, 1}, "a")};
        design.wings[4].slots = {named({2, 2}, "a", Tightness::Lock)};
        Editor editor(design);
        editor.clickShip("b");
        QVERIFY(!editor.action("fleet.replace")->isEnabled());
        editor.clickShip("a");
        QTimer::singleShot(
            0, [] { clickMenuEntry(dynamic_cast<QMenu&>(*QApplication::activePopupWidget()), "b"); });
        editor.trigger("fleet.replace");
        QCOMPARE(editor.design().wings[0].slots, std::vector{named({1, 1}, "b")});
        QCOMPARE(editor.design().wings[4].slots, std::vector{named({2, 2}, "b", Tightness::Lock)});
        editor.history().undo();
        QCOMPARE(editor.design(), design);
    }

    void markupInANameStaysText()
    {
        Design design = fleetOf(1);
        design.ship("a")->name = "<b>R&D</b> %2";
        Editor editor(design);
        editor.clickShip("a");
        editor.clickCell({0, 0});
        editor.settle();
        QCOMPARE(editor.action("edit.undo")->text(), u"&Undo Place <b>R&&D</b> %2 in W1");
        QTextDocument tip;
        tip.setHtml(editor.find<FleetModel>()->index(1).data(Qt::ToolTipRole).toString());
        QVERIFY(tip.toPlainText().startsWith(u"<b>R&D</b> %2"));
        const auto* activity = editor.find<QLabel>("What the chosen ship is doing");
        QVERIFY(activity->textFormat() == Qt::PlainText && activity->text().startsWith(u"<b>R&D</b> %2: "));
    }
};

ECHELON_SUITE(FleetTest)

} // namespace echelon::test

#include "fleet_test.moc"
