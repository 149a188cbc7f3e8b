#include "core/text/mnemonics.h"

namespace echelon {

QString withoutMnemonic(QString text)
{
    for (qsizetype mark = text.indexOf(u'&'); mark >= 0; mark = text.indexOf(u'&', mark + 1)) {
        const bool isAppended = mark > 0 && mark + 2 < text.size() && text[mark - 1] == u'(' &&
                                text[mark + 1] != u'&' && text[mark + 2] == u')';
        if (isAppended)
            text.remove(--mark, 4);
        else
            text.remove(mark, 1);
    }
    return text;
}

} // namespace echelon
