#pragma once

#include "app/cli/command.h"

#include <QStringList>

#include <variant>

namespace echelon::cli {

struct Call {
    const Command* command = nullptr;
    bool wantsJson = false;
};

/// Hands each option its value. Gives an exit code if it has answered by itself, with help or a complaint.
std::variant<Call, ExitCode> parseCall(const std::vector<Command>& commands, const QStringList& arguments);

} // namespace echelon::cli
