#include "widgets/game/differences_view.h"

#include "core/text/names.h"
#include "widgets/grid/slot_painter.h"

#include <QHeaderView>
#include <QPainter>

#include <set>

namespace echelon {
namespace {

constexpr int thumbnailSize = 42; // px

QString slotInWords(const Design& design, const Slot* slot)
{
    if (!slot)
        return DifferencesView::tr("empty");
    QStringList parts{Names::occupant(design, slot->occupant), Names::of(slot->tightness)};
    if (slot->isAdmiral)
        parts << DifferencesView::tr("admiral");
    return parts.join(QStringLiteral(", "));
}

QString groupInWords(const Design& design, const EscortGroup* group)
{
    QStringList escorts;
    for (const EscortSlot& slot : group ? group->slots : std::vector<EscortSlot>())
        escorts << QStringLiteral("%1, %2").arg(Names::occupant(design, slot.occupant), Names::of(slot.role));
    return escorts.isEmpty() ? DifferencesView::tr("none") : escorts.join(u'\n');
}

QIcon thumbnailOf(const Wing& wing, const QWidget& view)
{
    QPixmap picture(QSize(thumbnailSize, thumbnailSize) * view.devicePixelRatio());
    picture.setDevicePixelRatio(view.devicePixelRatio());
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        paintThumbnail(painter, {0, 0, thumbnailSize, thumbnailSize}, wing, view.palette().base().color());
    }
    return picture;
}

bool areSameInGame(const Slot* one, const Slot* other)
{
    if (!one || !other)
        return one == other;
    return one->occupant == other->occupant && one->tightness == other->tightness &&
           one->isAdmiral == other->isAdmiral;
}

} // namespace

DifferencesView::DifferencesView(const QString& heading)
{
    setAccessibleName(tr("Differences"));
    setHeaderLabels({tr("Where"), heading, tr("In this design")});
    setIconSize({thumbnailSize, thumbnailSize});
    setSelectionMode(NoSelection);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void DifferencesView::compare(const Design& game, const Design& design)
{
    clear();
    if (game.spacing != design.spacing) {
        const auto inWords = [](Spacing spacing) {
            return tr("columns %1, rows %2").arg(spacing.column).arg(spacing.row);
        };
        addTopLevelItem(new QTreeWidgetItem(
            {tr("Spacing, for all campaigns"), inWords(game.spacing), inWords(design.spacing)}));
    }
    for (WingIndex wing = 0; wing < wingCount; ++wing)
        addWing(wing, game, design);
    addEscorts(game, design);
    if (topLevelItemCount() == 0)
        addTopLevelItem(new QTreeWidgetItem({tr("No differences")}));
}

void DifferencesView::addWing(WingIndex wing, const Design& game, const Design& design)
{
    const Wing& theirs = game.wings[wing];
    const Wing& ours = design.wings[wing];
    QList<QTreeWidgetItem*> cells;
    for (const Cell cell : allCells) {
        if (!areSameInGame(theirs.slotAt(cell), ours.slotAt(cell))) {
            cells << new QTreeWidgetItem({Names::of(cell), slotInWords(game, theirs.slotAt(cell)),
                                          slotInWords(design, ours.slotAt(cell))});
        }
    }
    if (cells.isEmpty())
        return;
    const auto count = [](const Wing& side) { return tr("Slots: %1").arg(side.slots.size()); };
    auto* item = new QTreeWidgetItem(this, {Names::wing(design, wing), count(theirs), count(ours)});
    item->setIcon(1, thumbnailOf(theirs, *this));
    item->setIcon(2, thumbnailOf(ours, *this));
    item->addChildren(cells);
    // The pictures say enough of a wing that differs throughout.
    constexpr qsizetype mostToOpen = 4;
    item->setExpanded(cells.size() <= mostToOpen);
}

void DifferencesView::addEscorts(const Design& game, const Design& design)
{
    std::set<ShipId> leaders;
    for (const Design* side : {&game, &design}) {
        for (const EscortGroup& group : side->escortGroups)
            leaders.insert(group.principalId);
    }
    for (const ShipId& leader : leaders) {
        const QString theirs = groupInWords(game, game.groupLedBy(leader));
        const QString ours = groupInWords(design, design.groupLedBy(leader));
        if (theirs != ours)
            addTopLevelItem(
                new QTreeWidgetItem({tr("Escorts of %1").arg(Names::ship(game, leader)), theirs, ours}));
    }
}

} // namespace echelon
