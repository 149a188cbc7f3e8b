#pragma once

#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace echelon {

/// Bytes that are not UTF-8 become U+FFFD, since the game's own files hold some.
QString readGameText(const QString& path);

/// The object in one of the game's loose JSON files. Throws a FileError.
nlohmann::json readGameJson(const QString& path);

/// Lays a mod's file over another as the game does: objects merge, lists grow, and the rest is replaced.
void mergeGameJson(nlohmann::json& base, nlohmann::json overlay);

} // namespace echelon
