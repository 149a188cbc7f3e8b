#include "core/base/find.h"
#include "core/io/file_error.h"
#include "tests/fuzz/readers.h"

namespace {

const echelon::test::FuzzedReader& chosenReader()
{
    const std::string name = qgetenv("ECHELON_FUZZ_READER").toStdString();
    const auto* reader =
        echelon::findIf(echelon::test::fuzzedReaders, [&](const auto& known) { return known.name == name; });
    if (!reader)
        qFatal("ECHELON_FUZZ_READER must name a folder of tests/data/seeds");
    return *reader;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const auto& reader = chosenReader();
    try {
        reader.feed(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const echelon::FileError&) { // NOLINT(bugprone-empty-catch): most inputs deserve it.
    }
    return 0;
}
