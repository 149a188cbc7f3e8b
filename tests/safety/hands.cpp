#include "tests/safety/hands.h"

#include "app/editor/notice_bar.h"

#include <QPushButton>

namespace echelon::test {

QString noticeText(Editor& editor, const char* name)
{
    const auto* bar = editor.window().findChild<NoticeBar*>(QLatin1String(name));
    return bar->isVisible() ? bar->text() : QString();
}

void clickNotice(Editor& editor, const char* name, const char* button)
{
    const auto* bar = editor.window().findChild<NoticeBar*>(QLatin1String(name));
    for (QPushButton* candidate : bar->findChildren<QPushButton*>()) {
        if (candidate->isVisible() && candidate->text() == QLatin1String(button))
            return QTest::mouseClick(candidate, Qt::LeftButton);
    }
    QFAIL(button);
}

void placeShip(Editor& editor, Cell cell)
{
    editor.clickShip("a");
    editor.clickCell(cell);
}

} // namespace echelon::test
