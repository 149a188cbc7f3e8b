#include "tests/trials_ui/choosing.h"

#include "core/io/built_in.h"
#include "tests/support/designs.h"

#include <QDialog>
#include <QTest>
#include <QTreeWidget>

namespace echelon::test {

Design smallSquadron()
{
    Design design{.spacing = {500, 500}};
    for (const ShipId id : {"flag", "a", "b", "c"}) {
        design.fleet.push_back(builtInHulls().front());
        design.fleet.back().id = id;
        design.fleet.back().flagship = id == "flag";
    }
    design.wings[0] = {"Line", {named({3, 1}, "a"), named({3, 2}, "b"), named({3, 4}, "c")}};
    design.wings[1] = {"File", {named({4, 3}, "a"), named({5, 3}, "b"), named({6, 3}, "c")}};
    return design;
}

void clickEnemy(QDialog& dialog, const QString& name)
{
    auto* list = dialog.findChild<QTreeWidget*>();
    const auto matches = [&] { return list->findItems(name, Qt::MatchExactly | Qt::MatchRecursive); };
    QVERIFY(eventually([&] { return !matches().isEmpty(); }));
    list->scrollToItem(matches().constFirst());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(matches().constFirst()).center());
}

} // namespace echelon::test
