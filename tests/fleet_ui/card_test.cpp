#include "tests/editor_rig/editor.h"
#include "tests/sharing/warships.h"
#include "tests/support/suite.h"
#include "widgets/fleet/arcs_view.h"
#include "widgets/fleet/ship_panel.h"
#include "widgets/style/number_field.h"

#include <QComboBox>
#include <QTextDocument>
#include <QTreeWidget>

namespace echelon::test {

class CardTest : public QObject {
    Q_OBJECT

    static Design withARefittedEagle()
    {
        using Kind = Modifier::Kind;
        Design design = smallSquadron();
        ShipSpec& eagle = *design.ship("eagle");
        eagle.origin = ShipOrigin::Campaign;
        eagle.chosenRole.reset();
        eagle.figures.maxSpeed = 63;
        eagle.modifiers = {{"maxSpeed", "Eagle", Kind::Base, 50},
                           {"maxSpeed", "Helmsmanship", Kind::Percent, 10},
                           {"maxSpeed", "<b>Injector", Kind::Flat, 15},
                           {"maxSpeed", "Degraded Engines", Kind::Multiplier, 0.9}};
        eagle.hullMods = {{.name = "Heavy Armor", .isSMod = true},
                          {.name = "Alien Coils", .isCounted = false}};
        eagle.weapons.assign(2, {.range = 1000, .name = "Heavy Mauler", .angle = 90, .arc = 30});
        return design;
    }

    static void showCard(const Editor& editor)
    {
        editor.clickShip("eagle");
        editor.trigger("fleet.card");
    }

    static const QTreeWidgetItem& lineOf(const Editor& editor, const char* name)
    {
        return *editor.find<QTreeWidget>("Ship figures")
                    ->findItems(QString::fromUtf8(name), Qt::MatchExactly)
                    .at(0);
    }

    static QString detailOf(const QTreeWidgetItem& line)
    {
        QTextDocument tip;
        tip.setHtml(line.toolTip(1));
        return tip.toPlainText();
    }

private Q_SLOTS:
    void aFigureSaysHowItCameAbout()
    {
        const Editor editor(withARefittedEagle());
        showCard(editor);
        QCOMPARE(lineOf(editor, "Top speed").text(1), u"63 su/s");
        QCOMPARE(detailOf(lineOf(editor, "Top speed")),
                 u"Top speed\nEagle: 50\nHelmsmanship: +10%\n<b>Injector: +15\nDegraded Engines: ×0.9\nIn "
                 u"all: 63");
        QCOMPARE(lineOf(editor, "Heavy Armor").text(1), u"S-mod");
        QCOMPARE(lineOf(editor, "Alien Coils").text(1), u"Not counted");
        QVERIFY(detailOf(lineOf(editor, "2× Heavy Mauler")).contains(u"A friend in the way blocks it."));
    }

    void stepsThatDoNotAddUpAreNotPassedOffAsTheFigure()
    {
        Design design = withARefittedEagle();
        design.ship("eagle")->figures.maxSpeed = 80;
        const Editor editor(design);
        showCard(editor);
        QVERIFY(detailOf(lineOf(editor, "Top speed")).contains(u"In all: 63\nSince changed to 80"));
    }

    void aTypedFigureIsMarkedAndCanBeReset()
    {
        Editor editor(withARefittedEagle());
        const auto* panel = editor.find<ShipPanel>();
        showCard(editor);
        clickLabelled(*panel, "Edit");
        QVERIFY(!showsButton(*panel, "Reset"));
        editor.typeInto(editor.find<NumberField>("Top speed", panel), "99");
        editor.press(Qt::Key_Return);
        clickLabelled(*panel, "Edit");
        QCOMPARE(lineOf(editor, "Top speed").text(1), u"99 su/s (typed)");
        clickLabelled(*panel, "Edit");
        clickLabelled(*panel, "Reset to the game's 63 su/s");
        QCOMPARE(editor.design(), withARefittedEagle());
    }

    void editedWeaponsCanBeReset()
    {
        Editor editor(withARefittedEagle());
        const auto* panel = editor.find<ShipPanel>();
        showCard(editor);
        clickLabelled(*panel, "Edit");
        editor.typeInto(editor.find<NumberField>("Fighter bays", panel), "2");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.design().ship("eagle")->fighterWings.size(), 2U);
        clickLabelled(*panel, "Reset weapons and fighters");
        QCOMPARE(editor.design(), withARefittedEagle());
    }

    void choosingTheUsualRoleUndoesTheChoice()
    {
        const Design design = withARefittedEagle();
        Editor editor(design);
        showCard(editor);
        auto* roles = editor.find<QComboBox>("Combat role");
        QTest::keyClick(roles, Qt::Key_Down);
        QCOMPARE(editor.design().ship("eagle")->chosenRole, CombatRole::Flanker);
        QTest::keyClick(roles, Qt::Key_Up);
        QCOMPARE(editor.design(), design);
    }

    void aPortBroadsideIsDrawnToTheLeft()
    {
        const Editor editor(withARefittedEagle());
        showCard(editor);
        const QImage image = editor.find<ArcsView>()->grab().toImage();
        const QPoint aside(std::min(image.width(), image.height()) * 2 / 5, 0);
        QVERIFY(image.pixel(image.rect().center() - aside) != image.pixel(0, 0));
        QCOMPARE(image.pixel(image.rect().center() + aside), image.pixel(0, 0));
    }
};

ECHELON_SUITE(CardTest)

} // namespace echelon::test

#include "card_test.moc"
