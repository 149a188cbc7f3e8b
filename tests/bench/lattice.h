#pragma once

#include "core/model/geometry.h"
#include "core/model/ship_spec.h"

namespace echelon::test {

constexpr int latticeSpacing = 800; ///< su
constexpr double latticeSeconds = 30;

/// The task that crowd simulators are compared on: a square lattice moves to a random permutation of itself.
struct Lattice {
    explicit Lattice(int count);

    std::vector<ShipSpec> ships; ///< Radii from 80 to 300, and speeds from 60 to 150.
    std::vector<Vec2> starts;
    std::vector<Vec2> goals;
    double side = 0; ///< su
};

} // namespace echelon::test
