#pragma once

#include <cmath>
#include <random>

namespace echelon {

/// Draws the same numbers with every standard library, as the standard's distributions do not.
class Dice {
public:
    explicit Dice(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    std::uint64_t next() { return m_engine(); }
    std::size_t below(std::size_t count) { return next() % count; }
    /// Above 0, and up to 1.
    double share() { return std::ldexp(static_cast<double>((next() >> 11) + 1), -53); }

private:
    std::mt19937_64 m_engine;
};

} // namespace echelon
