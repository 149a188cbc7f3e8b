#pragma once

#include <string>

namespace echelon {

/// The keys of a file's object that Echelon does not know, as JSON text, so that saving keeps them.
using UnknownKeys = std::string;

struct Limits {
    double least = 0;
    double most = 0;

    bool operator==(const Limits&) const = default;
};

} // namespace echelon
