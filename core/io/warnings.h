#pragma once

#include "core/io/file_error.h"

#include <vector>

namespace echelon {

using Warnings = std::vector<FileMessage>;

/// Runs `read`, and turns its failure into a warning, so that one bad file does not stop the rest.
template <class Read>
void orWarn(Warnings& warnings, Read read)
{
    try {
        read();
    } catch (const FileError& error) {
        warnings.push_back(error.message());
    }
}

} // namespace echelon
