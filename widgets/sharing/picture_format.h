#pragma once

#include <QFileInfo>

#include <optional>

namespace echelon {

enum class PictureFormat : std::uint8_t { Png, Svg };

/// By the suffix.
inline std::optional<PictureFormat> pictureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"png")
        return PictureFormat::Png;
    return suffix == u"svg" ? std::optional(PictureFormat::Svg) : std::nullopt;
}

} // namespace echelon
