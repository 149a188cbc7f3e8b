#pragma once

#include "app/cli/command.h"

namespace echelon::cli {

Command validateCommand();
Command ordersCommand();
Command simulateCommand();
Command exportCommand();
Command measureCommand();
Command coverCommand();
Command trialCommand();
Command suggestCommand();
Command tuneCommand();
Command catalogCommand();
Command importCommand();
Command renderCommand();
Command shareCommand();
Command adoptCommand();

} // namespace echelon::cli
