#include "core/bridge/sent_config.h"

#include "core/bridge/bridge_paths.h"
#include "core/catalog/game_json.h"
#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/io/warnings.h"
#include "core/saves/mod_config.h"

namespace echelon {

QByteArray SentConfig::bytes() const
{
    JsonOut json{{"revision", revision}};
    if (!playerId.empty())
        json["playerId"] = playerId;
    json["expected"] = expected;
    if (replacesAnything)
        json["replace"] = true;
    json["spacing"] = spacingJson(design.spacing);
    if (spacingBefore)
        json["spacingBefore"] = spacingJson(*spacingBefore);
    json.update(modConfigJson(design));
    // The character set in which the game reads it is not known.
    return jsonBytes(json, JsonCharset::Ascii);
}

std::optional<SentConfig> readSentConfig(const GameInstall& install)
{
    constexpr Limits revisions{0, 1e15};
    constexpr int mostFingerprints = 100;

    const QString path = BridgePaths(install).config;
    std::optional<SentConfig> sent;
    Warnings ignored;
    orWarn(ignored, [&] {
        JsonFile file(readGameJson(path), path);
        JsonObject object = file.root().object();
        SentConfig config{.revision = static_cast<std::int64_t>(object.at("revision").number(revisions)),
                          .playerId = object.text("playerId"),
                          .expected = object.list("expected", mostFingerprints, readFingerprint),
                          .replacesAnything = object.flag("replace"),
                          .design = readModConfig(file.root())};
        config.design.spacing = readSpacing(object.at("spacing"));
        if (const auto before = object.find("spacingBefore"))
            config.spacingBefore = readSpacing(*before);
        sent = std::move(config);
    });
    return sent;
}

JsonOut spacingJson(Spacing spacing)
{
    return {{"column", spacing.column}, {"row", spacing.row}};
}

Spacing readSpacing(const JsonValue& value)
{
    constexpr int most = std::numeric_limits<int>::max();

    JsonObject object = value.object();
    return {object.at("column").wholeNumber(0, most), object.at("row").wholeNumber(0, most)};
}

Fingerprint readFingerprint(const JsonValue& value)
{
    Fingerprint fingerprint;
    for (const JsonValue& entry : value.items(std::numeric_limits<int>::max()))
        fingerprint.insert(entry.text());
    return fingerprint;
}

} // namespace echelon
