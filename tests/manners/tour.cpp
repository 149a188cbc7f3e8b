#include "tests/manners/tour.h"

#include "core/model/scenario_edits.h"
#include "tests/editor_rig/editor.h"
#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "widgets/game/report.h"
#include "widgets/style/plain_text.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QTest>

namespace echelon::test {
namespace {

using Visit = std::function<void(QWidget& window)>;

void visitPanels(Player& player, const Visit& visit)
{
    player.workspace().selection.chooseShip("a");
    for (const char* name : {"ship", "switches", "escorts", "findings", "scenario"}) {
        player.window().findChild<QDockWidget*>(QLatin1String(name))->raise();
        player.awaitAnalysis();
        visit(player.window());
    }
}

void visitScenario(Player& player, const Visit& visit)
{
    player.trigger("scenario.new");
    player.workspace().document.edit({}, [](Design& design) {
        Scenario& scenario = design.scenarios.back();
        addHostileGroup(scenario, {0, 4000}, design.fleet);
        addBase(scenario, {3000, 0}, false);
        scenario.name = scenario.groups[0].name = design.wings[0].name;
    });
    player.trigger("scenario.cueWing");
    for (QComboBox* box : shownIn<QComboBox>(player.window())) {
        // By its start, since a test may lengthen every text.
        if (!box->accessibleName().startsWith(u"Part of the scenario"))
            continue;
        for (int part = 0; part < box->count(); ++part) {
            Q_EMIT box->activated(part);
            player.settle();
            visit(player.window());
        }
        return;
    }
    QFAIL("The scenario's parts are not listed");
}

void visitDialogs(Player& player, const Visit& visit)
{
    const auto visitNext = [&] {
        player.onDialog([&](QDialog& dialog) {
            visit(dialog);
            dialog.reject();
        });
    };
    for (const char* id :
         {"game.folders", "game.import", "game.hulls", "measures.compareRules", "scenario.rename",
          "scenario.battle", "view.commands", "view.shortcuts", "help.start"}) {
        visitNext();
        player.trigger(id);
    }

    const QString name = QString::fromStdString(player.design().fleet[1].name);
    visitNext();
    showError(&player.window(), name, name);
    visitNext();
    showReport(&player.window(), name, {name});
    visitNext();
    confirmDeed(&player.window(), name, QStringLiteral("Do It"));

    player.onDialog([&](QDialog& dialog) {
        visit(dialog);
        clickLabelled(dialog, "Tune");
        if (eventually([&] { return showsButton(dialog, "Accept"); }))
            visit(dialog);
        else
            QTest::qFail("Tuning found nothing", __FILE__, __LINE__);
        dialog.reject();
    });
    player.trigger("tuning.tune");
}

} // namespace

QString tour(Player& player, const Inspection& inspect)
{
    QStringList faults;
    const Visit visit = [&](QWidget& window) {
        activate(window);
        // Each level of nesting is laid out in a round of its own.
        for (int round = 0; round < 8; ++round)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        faults << inspect(window);
    };
    visitPanels(player, visit);
    visitScenario(player, visit);
    visitDialogs(player, visit);
    faults.removeDuplicates();
    // A failure's own message is cut short.
    for (const QString& fault : std::as_const(faults))
        qWarning().noquote() << fault;
    return faults.join(u'\n');
}

Design showpiece(const std::string& suffix)
{
    Design design = fleetOf(3);
    for (ShipSpec& ship : design.fleet)
        ship.name = "Ship " + ship.id + suffix;
    design.ship("a")->weapons.resize(2);
    design.wings[0] = {"Line" + suffix,
                       {named({1, 1}, "a", Tightness::Lock), named({1, 5}, "b", Tightness::Hold)}};
    design.wings[1] = {"Cross" + suffix,
                       {named({1, 5}, "a", Tightness::Lock), named({1, 1}, "b", Tightness::Hold)}};
    design.escortGroups = {{"flag", {escort("c", EscortRole::Brawler)}}};
    return design;
}

QString describe(const QWidget& widget)
{
    return QStringLiteral("%1 '%2%3' in %4")
        .arg(QLatin1String(widget.metaObject()->className()), widget.accessibleName(),
             widget.property("text").toString(),
             QLatin1String((widget.isWindow() ? &widget : widget.parentWidget())->metaObject()->className()));
}

} // namespace echelon::test
