#pragma once

#include "core/model/design.h"

namespace echelon::test {

/// "armada", "patrol" or "task-force".
Design referenceFleet(const char* name);

/// The frigates "a" and "b" trade the two ends of row 1 between wings 1 and 2, and so meet head on.
Design headOn();

/// Ships of every size, on random cells with random tightness, with class slots and an escort.
Design scatteredFleet(unsigned seed, int ships, int wings);

} // namespace echelon::test
