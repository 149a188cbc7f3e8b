#include "widgets/preview/programme.h"

#include "core/text/explanations.h"
#include "core/text/names.h"

namespace echelon {

Programme programmeOf(Manoeuvre manoeuvre)
{
    return {
        toQString(keyOf(manoeuvre)), Explanations::name(manoeuvre),
        [manoeuvre](const Design& design, WingIndex wing) { return manoeuvreFor(design, manoeuvre, wing); }};
}

} // namespace echelon
