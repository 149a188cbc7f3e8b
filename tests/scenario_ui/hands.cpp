#include "tests/scenario_ui/hands.h"

#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/number_field.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QTest>
#include <QToolButton>

namespace echelon::test {
namespace {

/// Several pages have fields of the same name, and some are folded away.
template <class Widget>
Widget* shownField(Editor& editor, const char* name)
{
    QCoreApplication::processEvents();
    for (QToolButton* fold : editor.window().findChildren<QToolButton*>()) {
        if (fold->isVisible() && fold->arrowType() == Qt::RightArrow && !fold->text().isEmpty())
            fold->click();
    }
    QCoreApplication::processEvents();
    for (Widget* widget : editor.window().findChildren<Widget*>()) {
        if (widget->accessibleName() == QString::fromUtf8(name) && widget->isVisible())
            return widget;
    }
    qFatal("No field named %s is shown", name);
}

} // namespace

void reveal(QWidget* widget)
{
    while (!qobject_cast<QDockWidget*>(widget))
        widget = widget->parentWidget();
    widget->raise();
}

void pick(Editor& editor, const char* box, const char* text)
{
    auto* choices = shownField<QComboBox>(editor, box);
    const int row = choices->findText(QString::fromUtf8(text), Qt::MatchContains);
    QVERIFY2(row >= 0, text);
    choices->showPopup();
    QTest::keyClick(choices->view(), Qt::Key_Home);
    for (int passed = 0; passed < row; ++passed)
        QTest::keyClick(choices->view(), Qt::Key_Down);
    QTest::keyClick(choices->view(), Qt::Key_Return);
}

void enter(Editor& editor, const char* field, const char* text)
{
    auto* number = shownField<NumberField>(editor, field);
    number->selectAll();
    QTest::keyClicks(number, QString::fromUtf8(text));
    QTest::keyClick(number, Qt::Key_Return);
}

void tick(Editor& editor, const char* box)
{
    shownField<QCheckBox>(editor, box)->setFocus();
    editor.press(Qt::Key_Space);
}

QPoint onScreen(const Editor& editor, Vec2 point)
{
    return editor.preview().camera().toScreen(point).toPoint();
}

void clickSpace(const Editor& editor, Vec2 point, Qt::MouseButton button)
{
    QTest::mouseClick(editor.preview().viewport(), button, {}, onScreen(editor, point));
}

void beginDragInSpace(const Editor& editor, Vec2 from, Vec2 to)
{
    QTest::mousePress(editor.preview().viewport(), Qt::LeftButton, {}, onScreen(editor, from));
    QTest::mouseMove(editor.preview().viewport(), onScreen(editor, to));
}

void endDragInSpace(const Editor& editor, Vec2 at)
{
    QTest::mouseRelease(editor.preview().viewport(), Qt::LeftButton, {}, onScreen(editor, at));
}

void goToSecond(const Editor& editor, double seconds)
{
    editor.playback().setPlaying(false);
    editor.playback().seek(stepsIn(seconds));
    editor.settle();
}

} // namespace echelon::test
