#pragma once

#include <string>
#include <unordered_set>

namespace echelon {

/// `stem` and the lowest number, from `number` up, that gives a name not yet taken.
inline std::string firstFree(const std::string& stem, int number,
                             const std::unordered_set<std::string>& taken)
{
    while (taken.contains(stem + std::to_string(number)))
        ++number;
    return stem + std::to_string(number);
}

} // namespace echelon
