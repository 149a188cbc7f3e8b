#pragma once

#include <cstddef>
#include <cstdint>

namespace echelon {

/// SplitMix64. It is eight bytes to copy, and gives the same numbers with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed = 0)
        : m_state(seed)
    {
    }

    /// From 0 up to, but not including, 1.
    double next() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * next(); }
    std::size_t below(std::size_t count) { return bits() % count; }
    bool chance(double probability) { return next() < probability; }
    /// An independent generator.
    Random fork() { return Random(bits()); }

    std::uint64_t bits()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

private:
    std::uint64_t m_state;
};

} // namespace echelon
