#include "core/planning/share_code.h"
#include "tests/editor_rig/editor.h"
#include "tests/sharing/warships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/document/notice_bar.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/own_shapes.h"

#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace echelon::test {

class PastingTest : public QObject {
    Q_OBJECT

    /// Its ids are the squadron's, but for other kinds of ship.
    static Design anotherFleet()
    {
        return {.fleet = {warship("heron", "dominator", HullSize::Cruiser, CombatRole::Line),
                          warship("eagle", "tempest", HullSize::Frigate, CombatRole::Flanker)}};
    }

    static QString shipsOf(Editor& editor)
    {
        QStringList ships;
        for (const Slot& slot : editor.slots())
            ships << editor.grid().model()->index(slot.cell.row, slot.cell.col).data().toString();
        return ships.join(u'|');
    }

    static NoticeBar& noticeOf(Editor& editor)
    {
        return *editor.window().findChild<NoticeBar*>(QStringLiteral("notice.code"));
    }

    static constexpr QStringView fitted =
        u"ISS eagle|ISS heron|Open: Carrier, Cruiser, like Heron|Any destroyer";

private Q_SLOTS:
    void slotsFromAnotherDesignAreFittedByRole()
    {
        Editor editor(smallSquadron());
        editor.trigger("slots.copy");
        editor.workspace().document.startAfresh(anotherFleet());
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(shipsOf(editor), fitted);
    }

    void aQuotedCodeIsPastedFromAnyPanelAsOneStep()
    {
        Editor editor(smallSquadron());
        editor.pickFromButton("Share", "Copy the Win");
        QApplication::clipboard()->setText(QStringLiteral("> Mine: ") +
                                           QApplication::clipboard()->text().insert(25, u"\n> "));
        editor.workspace().document.startAfresh(anotherFleet());
        editor.clickShip("heron");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(shipsOf(editor), fitted);
        QCOMPARE(noticeOf(editor).text(), u"W1: 3 of 4 slots filled.");
        editor.history().undo();
        QCOMPARE(editor.design(), anotherFleet());
    }

    void aCodeOverwritesNothingUnasked()
    {
        Editor editor(smallSquadron());
        editor.trigger("share.wingCode");
        editor.trigger("slots.paste");
        QCOMPARE(editor.workspace().selection.wing(), 1);
        QCOMPARE(editor.design().wings[1], editor.design().wings[0]);

        const Design twoWings = editor.design();
        QApplication::clipboard()->setText(
            QString::fromStdString(writeCode(layoutOf(smallSquadron())).value()));
        editor.trigger("slots.paste");
        QCOMPARE(editor.design(), twoWings);
        clickLabelled(noticeOf(editor), "Replace Them");
        QCOMPARE(editor.design(), smallSquadron());
    }

    void theCodesSpacingIsOffered()
    {
        Editor editor(smallSquadron());
        editor.trigger("share.wingCode");
        editor.workspace().document.edit({}, [](Design& design) { design.spacing = {}; });
        editor.trigger("slots.paste");
        QCOMPARE(editor.design().spacing, Spacing());
        clickLabelled(noticeOf(editor), "Use Its Spacing");
        QCOMPARE(editor.design().spacing, smallSquadron().spacing);
    }

    void aBadCodeIsRefusedWithItsCause()
    {
        Editor editor(smallSquadron());
        editor.trigger("share.designCode");
        const QString code = QApplication::clipboard()->text();
        for (const auto& [text, cause] : {std::pair{code.chopped(4), u"part of it is missing"},
                                          {code + QString(1'000'000, u'x'), u"too long"},
                                          {QString(), u"No formation code"}}) {
            QApplication::clipboard()->setText(text);
            editor.trigger("slots.paste");
            QVERIFY(noticeOf(editor).isVisible() && noticeOf(editor).text().contains(cause));
        }
        QCOMPARE(editor.history().count(), 0);
    }

    void aKeptShapeLaysOutAnotherFleetInALaterWindow()
    {
        {
            Editor editor(smallSquadron());
            editor.onDialog([](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue(QStringLiteral("Anvil"));
                dialog.accept();
            });
            editor.trigger("wing.keepShape");
        }
        Editor editor(anotherFleet());
        QMenu& menu = editor.window().findChild<OwnShapes*>()->menu();
        menu.popup({});
        clickMenuEntry(menu, "Anvil");
        QCOMPARE(shipsOf(editor), fitted);
        QCOMPARE(editor.design().wings[0].name, "Anvil");

        editor.answer(QMessageBox::Yes);
        menu.findChild<QMenu*>()->actions().at(0)->trigger();
        menu.popup({});
        QCOMPARE(menu.actions().size(), 1);
        menu.close();
    }
};

ECHELON_SUITE(PastingTest)

} // namespace echelon::test

#include "pasting_test.moc"
