#include "tests/commands/hands.h"

#include "tests/editor_rig/hands.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace echelon::test {

void filterCommands(QDialog& dialog, const char* words)
{
    activate(dialog);
    auto* filter = dialog.findChild<QLineEdit*>();
    QCOMPARE(dialog.focusWidget(), filter);
    filter->selectAll();
    QTest::keyClicks(filter, QString::fromUtf8(words));
}

void pressIn(QDialog& dialog, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    activate(dialog);
    QTest::keyClick(dialog.focusWidget(), key, modifiers);
}

QStringList commandRows(const QDialog& dialog)
{
    QStringList rows;
    for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget*>()); *row; ++row)
        rows << QStringList{(*row)->text(0), (*row)->text(1), (*row)->text(2)}.join(u'|');
    return rows;
}

} // namespace echelon::test
