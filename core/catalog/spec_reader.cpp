#include "core/catalog/spec_reader.h"

#include "core/base/workers.h"
#include "core/catalog/game_json.h"
#include "core/io/json_reader.h"

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

struct SpecJob {
    const SpecLayers* layers = nullptr;
    std::unique_ptr<JsonFile> merged; ///< Null if no layer can be read.
    Warnings warnings;
};

/// Gives one shape to what the game lets authors write in several.
void regularise(nlohmann::json& spec)
{
    for (nlohmann::json& value : spec) {
        if (value.is_structured() && value.empty()) // [] and {} alike mean none.
            value = nullptr;
        else if (value.is_array()) // A doubled comma leaves a null.
            std::erase(value.get_ref<nlohmann::json::array_t&>(), nlohmann::json());
    }
}

void mergeLayers(SpecJob& job)
{
    nlohmann::json spec;
    QStringList paths;
    for (const QString& path : job.layers->paths) {
        orWarn(job.warnings, [&] {
            mergeGameJson(spec, readGameJson(path));
            paths.append(path);
        });
    }
    if (spec.is_null())
        return;
    regularise(spec);
    job.merged = std::make_unique<JsonFile>(std::move(spec), paths.join(QStringLiteral(" + ")));
}

} // namespace

SpecReader::SpecReader(const LoadProgress& progress, Warnings& warnings)
    : m_progress(progress)
    , m_warnings(warnings)
{
}

void SpecReader::readEach(const std::vector<SpecLayers>& specs, const Take& take)
{
    // Small batches bound both the memory and the wait for a cancel.
    constexpr std::size_t batchSize = 128;
    for (std::size_t first = 0; first < specs.size(); first += batchSize) {
        std::vector<SpecJob> batch(std::min(batchSize, specs.size() - first));
        for (std::size_t index = first; SpecJob & job : batch)
            job.layers = &specs[index++];
        Workers().forEach(batch.size(), [&](std::size_t index) { mergeLayers(batch[index]); });

        for (SpecJob& job : batch) {
            m_progress.reach(++m_done, m_total);
            std::ranges::move(job.warnings, std::back_inserter(m_warnings));
            if (job.merged)
                orWarn(m_warnings, [&] { take(std::move(job.merged), *job.layers); });
        }
    }
}

} // namespace echelon
