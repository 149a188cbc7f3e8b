#pragma once

#include <QCoreApplication>
#include <QFileInfo>

#include <optional>

namespace echelon {

enum class PictureFormat : std::uint8_t { Png, Svg };

#ifdef QT_SVG_LIB
constexpr bool hasSvgPictures = true;
#else
constexpr bool hasSvgPictures = false;
#endif

/// By the suffix, among the formats that this build can write.
inline std::optional<PictureFormat> pictureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"png")
        return PictureFormat::Png;
    return hasSvgPictures && suffix == u"svg" ? std::optional(PictureFormat::Svg) : std::nullopt;
}

/// What to say of a name for which pictureFormatOf() has no format.
inline QString wrongPictureSuffixText()
{
    return hasSvgPictures
               ? QCoreApplication::translate("Picture", "expected a name that ends in .png or .svg")
               : QCoreApplication::translate(
                     "Picture", "expected a name that ends in .png; this build of Echelon cannot write SVG");
}

} // namespace echelon
