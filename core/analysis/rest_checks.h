#pragma once

#include "core/analysis/wing_at_rest.h"

// Each adds what it finds to `findings`. Those about escorts find the same in every wing.
namespace echelon {

// Whether each ship can play its part.

/// `whole` is the design with its idle ships, one of which may fill the slot.
void checkClassSlots(const WingAtRest& atRest, const Design& whole, std::vector<Finding>& findings);
void checkAdmiral(const WingAtRest& atRest, std::vector<Finding>& findings);
void checkSupports(const WingAtRest& atRest, std::vector<Finding>& findings);

// Whether it has room.

void checkStations(const WingAtRest& atRest, std::vector<Finding>& findings);
void checkEscortStations(const WingAtRest& atRest, std::vector<Finding>& findings);

// Whether it can keep up.

void checkPace(const WingAtRest& atRest, std::vector<Finding>& findings);
void checkEscortPace(const WingAtRest& atRest, std::vector<Finding>& findings);
void checkTurn(const WingAtRest& atRest, std::vector<Finding>& findings);

} // namespace echelon
