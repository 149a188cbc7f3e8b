#pragma once

#include "core/io/files.h"
#include "core/io/load_progress.h"

#include <string_view>

namespace echelon {

constexpr qint64 maxXmlSize = 2048 * megabyte;
constexpr int maxXmlDepth = 10'000;

/// Gets a document piece by piece, as UTF-8.
class XmlHandler {
public:
    XmlHandler() = default;
    virtual ~XmlHandler() = default;
    Q_DISABLE_COPY_MOVE(XmlHandler)

    /// `attributes` alternates names and values, and ends with a null.
    virtual void open(std::string_view tag, const char** attributes) = 0;
    virtual void text(std::string_view piece) = 0;
    virtual void close() = 0;
};

/// Reads an XML file, or the one in a .zip, without holding it in memory. Throws a FileError.
void streamXml(const QString& path, XmlHandler& handler, const LoadProgress& progress);

} // namespace echelon
