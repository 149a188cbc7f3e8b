#include "widgets/document/design_swap.h"

#include <tuple>

namespace echelon {
namespace {

// The types that can be large, taken apart. A field that is added to one stops the build until it is here.

template <class T, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

auto fieldsOf(MaybeConst<Design> auto& design)
{
    auto& [spacing, activeWing, budget, hasRoster, fleet, wings, escortGroups, campaign, scenarios,
           unknownKeys] = design;
    return std::tie(spacing, activeWing, budget, hasRoster, fleet, wings, escortGroups, campaign, scenarios,
                    unknownKeys);
}

auto fieldsOf(MaybeConst<Scenario> auto& scenario)
{
    auto& [name, seconds, startWing, cues, groups, bases, plans, settings, pilotsRest, unknownKeys] =
        scenario;
    return std::tie(name, seconds, startWing, cues, groups, bases, plans, settings, pilotsRest, unknownKeys);
}

auto fieldsOf(MaybeConst<HostileGroup> auto& group)
{
    auto& [name, position, facing, gridCells, spacing, holdsGrid, route, routeStart, ships, unknownKeys] =
        group;
    return std::tie(name, position, facing, gridCells, spacing, holdsGrid, route, routeStart, ships,
                    unknownKeys);
}

template <class T>
using Swap = std::function<void(T&)>;

template <class T>
Swap<T> swapOf(const T& present, const T& other);

/// Adds to `swaps` the swap of one part of a whole, if that part differs.
template <class Whole, class PartOf>
void addPartSwap(std::vector<Swap<Whole>>& swaps, const Whole& present, const Whole& other, PartOf partOf)
{
    if (auto swap = swapOf(partOf(present), partOf(other)))
        swaps.push_back([partOf, swapPart = std::move(swap)](Whole& whole) { swapPart(partOf(whole)); });
}

/// For lists of different lengths: all between the start and the end that they share.
template <class Item>
Swap<std::vector<Item>> swapOfMiddle(const std::vector<Item>& present, const std::vector<Item>& other)
{
    const auto head = std::ranges::mismatch(present, other).in1 - present.begin();
    const auto tail =
        std::mismatch(present.rbegin(), present.rend() - head, other.rbegin(), other.rend() - head).first -
        present.rbegin();
    return [head, tail,
            kept = std::vector(other.begin() + head, other.end() - tail)](std::vector<Item>& list) mutable {
        std::vector taken(list.begin() + head, list.end() - tail);
        list.insert(list.erase(list.begin() + head, list.end() - tail), kept.begin(), kept.end());
        kept = std::move(taken);
    };
}

template <class T>
Swap<T> swapOf(const T& present, const T& other)
{
    if (present == other)
        return {};
    std::vector<Swap<T>> swaps;
    if constexpr (requires { fieldsOf(present); }) {
        [&]<std::size_t... field>(std::index_sequence<field...>)
        {
            (addPartSwap(
                 swaps, present, other,
                 [](auto& whole) -> auto& { return std::get<field>(fieldsOf(whole)); }),
             ...);
        }
        (std::make_index_sequence<std::tuple_size_v<decltype(fieldsOf(present))>>());
    } else if constexpr (requires { present.front().operator==(other.front()); }) {
        if constexpr (requires { swapOfMiddle(present, other); }) {
            if (present.size() != other.size())
                return swapOfMiddle(present, other);
        }
        for (std::size_t index = 0; index < present.size(); ++index)
            addPartSwap(
                swaps, present, other, [index](auto& list) -> auto& { return list[index]; });
    } else {
        return [kept = other](T& value) mutable { std::swap(value, kept); };
    }
    return [all = std::move(swaps)](T& whole) {
        for (const Swap<T>& swap : all)
            swap(whole);
    };
}

} // namespace

DesignSwap swapBetween(const Design& present, const Design& other)
{
    return swapOf(present, other);
}

} // namespace echelon
