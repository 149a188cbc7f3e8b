#pragma once

class QString;

namespace echelon {

class Picture;

/// As PNG or SVG, by the path's suffix, and atomically. Throws a FileError when it fails.
void savePicture(const Picture& picture, const QString& path);

} // namespace echelon
