#pragma once

#include <algorithm>
#include <memory>

namespace echelon {

/// The first item that matches, or null.
template <class Range, class Predicate>
auto* findIf(Range& items, Predicate matches)
{
    const auto found = std::ranges::find_if(items, matches);
    return found == std::ranges::end(items) ? nullptr : std::to_address(found);
}

/// The first item whose `field` equals `value`, or null.
template <class Range, class Field, class Value>
auto* findBy(Range& items, Field field, const Value& value)
{
    return findIf(items, [&](const auto& item) { return item.*field == value; });
}

template <class Range, class Value>
bool contains(const Range& items, const Value& value)
{
    return std::ranges::find(items, value) != std::ranges::end(items);
}

} // namespace echelon
