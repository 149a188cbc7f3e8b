#pragma once

#include "core/analysis/standing.h"

// Each adds what it finds to `findings`. Those about escorts find the same in every wing.
namespace echelon {

// Whether each ship can play its part.

/// `whole` is the design with its idle ships, one of which may fill the slot.
void checkClassSlots(const Standing& standing, const Design& whole, std::vector<Finding>& findings);
void checkAdmiral(const Standing& standing, std::vector<Finding>& findings);
void checkSupports(const Standing& standing, std::vector<Finding>& findings);

// Whether it has room.

void checkStations(const Standing& standing, std::vector<Finding>& findings);
void checkEscortStations(const Standing& standing, std::vector<Finding>& findings);

// Whether it can keep up.

void checkPace(const Standing& standing, std::vector<Finding>& findings);
void checkEscortPace(const Standing& standing, std::vector<Finding>& findings);
void checkTurn(const Standing& standing, std::vector<Finding>& findings);

} // namespace echelon
