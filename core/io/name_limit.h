#pragma once

#include "core/io/utf8.h"

// Fields and imports keep names within the limit. A longer one in a design file is kept whole, since earlier
// versions saved such files, and is cut wherever it is shown.
namespace echelon {

constexpr int maxNameLength = 100; ///< In characters.

inline std::string withinNameLimit(std::string_view utf8)
{
    int characters = 0;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        const bool startsCharacter = (utf8[at] & 0xc0) != 0x80;
        if (startsCharacter && ++characters > maxNameLength)
            return std::string(utf8.substr(0, at));
    }
    return std::string(utf8);
}

inline QString shownName(std::string_view utf8)
{
    const std::string kept = withinNameLimit(utf8);
    return kept.size() < utf8.size() ? toQString(kept) + u'…' : toQString(kept);
}

} // namespace echelon
