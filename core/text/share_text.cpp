#include "core/text/share_text.h"

#include "core/text/names.h"

namespace echelon {

QString ShareText::of(CodeFault fault)
{
    switch (fault) {
    case CodeFault::NoCode:
        return tr("No formation code was found. A code starts with ECH1.");
    case CodeFault::TooLong:
        return tr("The text is too long to be a formation code: the limit is %L1 bytes.")
            .arg(longestCodeMessage);
    case CodeFault::CutShort:
        return tr("The code is damaged: part of it is missing. Copy all of it again.");
    case CodeFault::Damaged:
        return tr("The code is damaged: some of its characters have changed. Copy it again.");
    case CodeFault::NewerFormat:
        return tr("The code is damaged, or needs a newer Echelon.");
    }
    return {};
}

QString ShareText::tooLargeForCode()
{
    return tr("The design has too many ships for one code. Share its wings one at a time.");
}

QStringList ShareText::of(const Adoption& adoption)
{
    QStringList lines{tr("%1: %2 of %3 slots filled.")
                          .arg(adoption.wing ? Names::wingKey(*adoption.wing) : tr("All wings"))
                          .arg(adoption.filledSlots)
                          .arg(adoption.filledSlots + adoption.openSlots)};
    if (adoption.missingEscorts > 0)
        lines << tr("Escorts left out for want of a ship: %1.").arg(adoption.missingEscorts);
    if (const auto& spacing = adoption.otherSpacing) {
        lines << tr("It was made for a spacing of %1 by %2 su. Yours is kept, since all wings share it.")
                     .arg(spacing->column)
                     .arg(spacing->row);
    }
    return lines;
}

} // namespace echelon
