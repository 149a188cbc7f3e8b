#include "core/text/tuning_text.h"

#include "core/text/finding_text.h"
#include "core/text/names.h"

namespace echelon {

QStringList TuningText::changes(const Design& given, const Design& tuned)
{
    QStringList lines;
    if (given.spacing.column != tuned.spacing.column)
        lines << tr("Column spacing goes from %1 to %2").arg(given.spacing.column).arg(tuned.spacing.column);
    if (given.spacing.row != tuned.spacing.row)
        lines << tr("Row spacing goes from %1 to %2").arg(given.spacing.row).arg(tuned.spacing.row);
    for (const SlotChange& change : slotChanges(given, tuned))
        lines << of(given, change);
    return lines;
}

QString TuningText::verdict(const Design& given, const Tuning& tuning)
{
    QStringList sentences;
    if (tuning.design == given)
        sentences << tr("Nothing better was found within these limits.");
    else if (gainsLittle(tuning))
        sentences << tr("Tuning gains little within these limits.");
    if (const auto crossing = worstCrossing(tuning.after))
        sentences << of(given, *crossing);
    return sentences.join(u' ');
}

QString TuningText::of(const Design& design, const SlotChange& change)
{
    const QString wing = Names::wingKey(change.wing);
    const QString ship = Names::occupant(design, change.occupant);
    if (!change.tradesWith)
        return tr("%1: %2 moves from %3 to %4").arg(wing, ship, Names::of(change.from), Names::of(change.to));
    return tr("%1: %2 (%3) and %4 (%5) trade places")
        .arg(wing, ship, Names::of(change.from), Names::occupant(design, *change.tradesWith),
             Names::of(change.to));
}

QString TuningText::of(const Design& design, const Crossing& crossing)
{
    constexpr std::size_t mostNamed = 4;

    QStringList switches;
    for (const WingPair wings :
         std::span(crossing.switches).first(std::min(crossing.switches.size(), mostNamed)))
        switches << FindingText::switchName(wings);
    if (crossing.switches.size() > mostNamed)
        switches << QStringLiteral("…");
    return tr("The paths of %1 and %2 still cross in %3. Moving one of them by hand may part them.")
        .arg(Names::ship(design, crossing.first), Names::ship(design, crossing.second),
             switches.join(QStringLiteral(", ")));
}

} // namespace echelon
