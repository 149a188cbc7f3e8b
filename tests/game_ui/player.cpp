#include "tests/game_ui/player.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

namespace echelon::test {

void pressEnterIn(QDialog& dialog)
{
    activate(dialog);
    QTest::keyClick(&dialog, Qt::Key_Return);
}

Player::~Player()
{
    QSettings().clear();
}

void Player::pointAt(const TestGame& game)
{
    onDialog([&](QDialog& dialog) {
        find<QLineEdit>("Starsector")->setText(game.root());
        pressEnterIn(dialog);
    });
    trigger("game.folders");
    waitForJobs();
}

void Player::waitForJobs()
{
    QCoreApplication::processEvents();
    QVERIFY(eventually([this] { return !action("game.cancel")->isEnabled(); }));
}

void Player::beginImport(int row, Layout layout)
{
    onDialog([=, this](QDialog& dialog) {
        auto* saves = find<QTreeWidget>("Saves");
        saves->setCurrentItem(saves->topLevelItem(row));
        for (QRadioButton* choice : dialog.findChildren<QRadioButton*>()) {
            if (layout == Layout::Keep && choice->text().contains(u"Keep"))
                choice->click();
        }
        pressEnterIn(dialog);
    });
    clickButton("game.import");
}

void Player::importSave(int row, Layout layout)
{
    beginImport(row, layout);
    waitForJobs();
}

void Player::readReport()
{
    onDialog([this](QDialog& dialog) {
        m_report =
            dialog.findChild<QLabel*>()->text() + u'\n' + find<QPlainTextEdit>("Details")->toPlainText();
        dialog.accept();
    });
}

QString Player::gameAnswer() const
{
    return find<QLabel>("The game's answer")->text();
}

} // namespace echelon::test
