#include "tests/editor_rig/hands.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QTest>

namespace echelon::test {
namespace {

QAbstractButton* visibleButton(const QWidget& parent, const char* start)
{
    QAbstractButton* found = nullptr;
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        const QString text = button->text().remove(u'&');
        if (button->isVisible() && text.startsWith(QString::fromUtf8(start)) &&
            (!found || text == QString::fromUtf8(start)))
            found = button;
    }
    return found;
}

} // namespace

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 120'000);
}

void activate(QWidget& window)
{
    // The offscreen platform leaves a closed menu or dialog active.
    QApplication::processEvents();
    window.activateWindow();
    QApplication::processEvents();
    QVERIFY(eventually([&] { return QApplication::activeWindow() == &window; }));
}

void clickItem(QAbstractItemView* view, int row, int column)
{
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    const QRect box = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {box.left() + 8, box.center().y()});
}

void clickLabelled(const QWidget& parent, const char* start)
{
    QAbstractButton* button = visibleButton(parent, start);
    QVERIFY2(button, start);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

bool showsButton(const QWidget& parent, const char* start)
{
    return visibleButton(parent, start) != nullptr;
}

QStringList labelTexts(const QWidget& parent)
{
    QStringList texts;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts;
}

} // namespace echelon::test
