#pragma once

#include "core/io/file_error.h"
#include "core/sim/trace.h"

#include <nlohmann/json_fwd.hpp>

namespace echelon {

struct LoadedTrace {
    Trace trace;
    std::vector<FileMessage> warnings;
};

/// Throws a FileError.
LoadedTrace loadTrace(const QString& path);

/// One frame's orders, keyed by ship id, in the form of the mod's own recordings.
nlohmann::ordered_json ordersJson(const World& world, const Controller& controller,
                                  std::span<const Orders> orders);

} // namespace echelon
