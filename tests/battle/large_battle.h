#pragma once

#include "core/model/design.h"

namespace echelon::test {

/// Ten minutes of 60 ships and 300 fighters for each unit of `scale`, at the same density. The battle is
/// the design's only scenario. No ship or fighter is lost, so the load lasts to the end.
Design largeBattle(int scale = 1);

} // namespace echelon::test
