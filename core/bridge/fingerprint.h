#pragma once

#include "core/model/design.h"

#include <set>

namespace echelon {

/// Wings and escorts as one text for each filled slot, so that Echelon and the bridge can both tell whether
/// two states are the same. The starting wing changes with every battle, and is no part of it.
using Fingerprint = std::set<std::string>;

/// The bridge's fingerprint() must write the same texts.
Fingerprint fingerprintOf(const Formations& formations);
Fingerprint fingerprintOf(const Design& design);

} // namespace echelon
