#pragma once

#include "app/cli/command.h"

namespace echelon::cli {

Command validateCommand();
Command exportCommand();

} // namespace echelon::cli
