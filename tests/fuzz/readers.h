#pragma once

#include <QByteArray>

#include <array>
#include <string_view>

namespace echelon::test {

struct FuzzedReader {
    std::string_view name; ///< Also its folder in tests/data/seeds.
    /// Reads the bytes, and puts what they hold to use. A FileError is a fair refusal; any other exception
    /// is a fault.
    void (*feed)(const QByteArray& bytes);
};

extern const std::array<FuzzedReader, 6> fuzzedReaders;

} // namespace echelon::test
