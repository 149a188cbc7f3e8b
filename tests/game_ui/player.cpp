#include "tests/game_ui/player.h"

#include "widgets/document/notice_bar.h"
#include "widgets/game/game_link.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QTest>
#include <QThread>
#include <QTreeWidget>

namespace echelon::test {

namespace {

QPushButton* shownButton(const QWidget& parent, const char* text)
{
    for (QPushButton* button : parent.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == QString::fromUtf8(text))
            return button;
    }
    return nullptr;
}

} // namespace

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

std::shared_ptr<std::atomic<bool>> Player::holdUpWork()
{
    auto isHeld = std::make_shared<std::atomic<bool>>(true);
    const auto wait = [isHeld](const LoadProgress& progress) {
        for (; *isHeld; QThread::msleep(1))
            progress.reach(1, 2);
    };
    find<GameLink>()->run({}, wait, [] {}, {});
    return isHeld;
}

QString Player::notice(const char* name)
{
    const auto* bar = window().findChild<NoticeBar*>(QLatin1String(name));
    return bar->isVisible() ? bar->text() : QString();
}

void Player::clickInNotice(const char* name, const char* button)
{
    const auto* bar = window().findChild<NoticeBar*>(QLatin1String(name));
    QVERIFY2(eventually([&] { return shownButton(*bar, button) != nullptr; }), button);
    QTest::mouseClick(shownButton(*bar, button), Qt::LeftButton);
}

void Player::answerDifferences(const char* button)
{
    onDialog([this, button](QDialog& dialog) {
        m_report.clear();
        for (QTreeWidgetItemIterator row(find<QTreeWidget>("Differences", &dialog)); *row; ++row)
            m_report += QStringList{(*row)->text(0), (*row)->text(1), (*row)->text(2)}.join(u'|') + u'\n';
        shownButton(dialog, button)->click();
    });
}

QString Player::gameAnswer() const
{
    return find<QLabel>("The game's answer")->text();
}

} // namespace echelon::test
