#include "tests/game_ui/player.h"
#include "tests/manners/tour.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/preview/preview_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRadioButton>
#include <QSet>
#include <QSignalSpy>
#include <QTabBar>

namespace echelon::test {

class AccessTest : public QObject {
    Q_OBJECT

    /// Such as a field's clear button or a view's scroll bar, whose owner has keys that do the same.
    static bool isPartOfAnother(const QWidget& widget)
    {
        const QWidget* owner = widget.parentWidget();
        return widget.inherits("QScrollBar") || widget.inherits("QTableCornerButton") ||
               widget.inherits("QHeaderView") || widget.inherits("QDockWidgetTitleButton") ||
               qobject_cast<const QLineEdit*>(owner) || qobject_cast<const QAbstractSpinBox*>(owner) ||
               qobject_cast<const QTabBar*>(owner) || qobject_cast<const QMenuBar*>(owner);
    }

    static QWidgetList controlsIn(const QWidget& window)
    {
        QWidgetList controls = shownIn(window);
        controls.removeIf([](QWidget* widget) {
            const bool isControl =
                (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget) ||
                qobject_cast<QAbstractSlider*>(widget) || qobject_cast<QAbstractItemView*>(widget) ||
                qobject_cast<QComboBox*>(widget);
            return !isControl || widget->focusProxy() || isPartOfAnother(*widget);
        });
        return controls;
    }

    static bool hasName(QWidget* control)
    {
        QAccessibleInterface* voice = QAccessible::queryAccessibleInterface(control);
        const auto* tabs = qobject_cast<QTabBar*>(control);
        for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
            if (voice->child(tab)->text(QAccessible::Name).isEmpty())
                return false;
        }
        // A combo box gives its value for a name, which does not say what the value is of.
        return qobject_cast<QComboBox*>(control) ? !control->accessibleName().isEmpty()
                                                 : tabs || !voice->text(QAccessible::Name).isEmpty();
    }

    static QStringList unnamed(QWidget& window)
    {
        QStringList faults;
        for (QWidget* control : controlsIn(window)) {
            if (!hasName(control))
                faults << describe(*control);
        }
        return faults;
    }

    static bool isReached(const QWidget* control, const QWidgetList& passed)
    {
        // Tab stops at one radio button, and arrows go to the others.
        const auto isRadio = [](const QWidget* widget) {
            return qobject_cast<const QRadioButton*>(widget) != nullptr;
        };
        return isRadio(control) ? std::ranges::any_of(passed, isRadio) : passed.contains(control);
    }

    static QStringList outOfReach(QWidget& window)
    {
        QWidgetList controls = controlsIn(window);
        controls.removeIf([](const QWidget* control) { return !control->isEnabled(); });
        const QWidgetList shown = shownIn(window);
        QStringList faults;
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            controls.first()->setFocus();
            QWidgetList passed;
            while (!passed.contains(window.focusWidget())) {
                passed << window.focusWidget();
                if (!shown.contains(passed.last()))
                    faults << QStringLiteral("Tab goes out of sight, to ") + describe(*passed.last());
                QTest::keyClick(passed.last(), key);
            }
            if (window.focusWidget() != controls.first())
                return {QStringLiteral("The focus is trapped at ") + describe(*window.focusWidget())};
            for (QWidget* control : std::as_const(controls)) {
                if (!isReached(control, passed))
                    faults << QStringLiteral("Tab misses ") + describe(*control);
            }
        }
        return faults;
    }

private Q_SLOTS:
    void everyControlHasANameAndIsReachedByTab()
    {
        TestGame game;
        game.addSave("Ida", campaignXml());
        Player player(showpiece());
        player.pointAt(game);
        const QString faults =
            tour(player, [](QWidget& window) { return unnamed(window) + outOfReach(window); });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyCellIsReachedByArrowsAndHasItsOwnName()
    {
        Player player(showpiece());
        QAccessibleTableInterface* table =
            QAccessible::queryAccessibleInterface(&player.grid())->tableInterface();
        player.grid().setFocus();
        QSet<QString> names;
        for (const Cell cell : allCells) {
            player.press(Qt::Key_Home, Qt::ControlModifier);
            for (int row = 0; row < cell.row; ++row)
                player.press(Qt::Key_Down);
            for (int col = 0; col < cell.col; ++col)
                player.press(Qt::Key_Right);
            QCOMPARE(player.grid().currentCell(), cell);
            names << table->cellAt(cell.row, cell.col)->text(QAccessible::Name);
        }
        QCOMPARE(names.size(), gridSize * gridSize);
        QVERIFY(!names.contains(QString()));
        VERIFY_CONTAINS(table->cellAt(1, 1)->text(QAccessible::Name), "Ship a, Lock");
    }

    void aLetterInAnOpenMenuPicksItsEntryAndIsNoShortcut()
    {
        Player player(showpiece());
        player.clickCell({1, 5});
        QMenu menu(&player.grid());
        const QAction* entry = menu.addAction(QStringLiteral("&Light"));
        const QSignalSpy picked(entry, &QAction::triggered);
        menu.popup({});
        QTest::keyClick(player.window().windowHandle(), Qt::Key_L);
        QCOMPARE(picked.count(), 1);
        QCOMPARE(player.design(), showpiece());
    }

    void keysPanThePreviewAndClickInIt()
    {
        Player player(showpiece());
        player.clickShip("b");
        player.settle();
        player.trigger("preview.follow");
        player.preview().setFocus();
        player.press(Qt::Key_Return);
        VERIFY_CONTAINS(player.statusText(), "Ship b: ");

        const Vec2 before = player.preview().camera().centre;
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Left);
        const Vec2 after = player.preview().camera().centre;
        QVERIFY(after.x < before.x && after.y > before.y);
    }

    void keysLayOutAScenario()
    {
        Player player(showpiece());
        player.trigger("scenario.new");
        player.preview().setFocus();
        for (int step = 0; step < 3; ++step)
            player.press(Qt::Key_Up, Qt::ShiftModifier);
        player.press(Qt::Key_Return);
        QCOMPARE(player.design().scenarios.at(0).groups.size(), 1U);
        QVERIFY(player.design().scenarios.at(0).groups.at(0).position.y > 0);
        player.press(Qt::Key_Delete);
        QVERIFY(player.design().scenarios.at(0).groups.empty());
    }
};

ECHELON_SUITE(AccessTest)

} // namespace echelon::test

#include "access_test.moc"
