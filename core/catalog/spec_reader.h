#pragma once

#include "core/catalog/game_data.h"
#include "core/io/load_progress.h"

namespace echelon {

class JsonFile;

/// Parses and merges spec files on all cores, which is most of the work of loading a catalog.
class SpecReader {
public:
    using Take = std::function<void(std::unique_ptr<JsonFile>, const SpecLayers&)>;

    SpecReader(const LoadProgress& progress, Warnings& warnings);

    /// How many specs are to come in all, for the progress.
    void expect(std::size_t count) { m_total = static_cast<qint64>(count); }

    /// Hands each readable spec to `take`, in order and on this thread. A FileError becomes a warning.
    void readEach(const std::vector<SpecLayers>& specs, const Take& take);

private:
    const LoadProgress& m_progress;
    Warnings& m_warnings;
    qint64 m_done = 0;
    qint64 m_total = 0;
};

} // namespace echelon
