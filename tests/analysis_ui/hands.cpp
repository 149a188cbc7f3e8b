#include "tests/analysis_ui/hands.h"

#include "tests/editor_rig/editor.h"
#include "widgets/measures/live_analysis.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QTest>

namespace echelon::test {
namespace {

QAbstractButton* visibleButton(const QWidget& parent, const char* start)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&').startsWith(QString::fromUtf8(start)))
            return button;
    }
    return nullptr;
}

} // namespace

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 120'000);
}

void awaitAnalysis(const Editor& editor)
{
    QVERIFY(eventually([analysis = editor.find<LiveAnalysis>()] { return analysis->isCurrent(); }));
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
