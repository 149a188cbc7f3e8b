#pragma once

#include "app/cli/console.h"
#include "core/control/rule_set.h"

namespace echelon::cli {

/// A design with all that there is to say about its file, errors first.
struct CheckedDesign {
    Design design;
    std::vector<Remark> remarks;
    bool hasErrors = false;
};

CheckedDesign loadChecked(const QString& path);
/// Tells the user of any errors and warnings. Gives nothing if there are errors.
std::optional<Design> loadSound(const QString& path);
/// Throws a FileError unless the design has two wings, and someone to lead each of them.
void requireSwitches(const QString& path, const Design& design, RuleSet rules);

} // namespace echelon::cli
