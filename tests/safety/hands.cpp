#include "tests/safety/hands.h"

#include "widgets/document/notice_bar.h"

namespace echelon::test {

QString noticeText(Editor& editor, const char* name)
{
    const auto* bar = editor.window().findChild<NoticeBar*>(QLatin1String(name));
    return bar->isVisible() ? bar->text() : QString();
}

void clickNotice(Editor& editor, const char* name, const char* button)
{
    clickLabelled(*editor.window().findChild<NoticeBar*>(QLatin1String(name)), button);
}

void placeShip(Editor& editor, Cell cell)
{
    editor.clickShip("a");
    editor.clickCell(cell);
}

} // namespace echelon::test
