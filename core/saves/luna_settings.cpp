#include "core/saves/luna_settings.h"

#include "core/io/files.h"
#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/io/loose_json.h"

#include <QFileInfo>

namespace echelon {
namespace {

constexpr auto columnSpacingKey = "formation_col_spacing";
constexpr auto rowSpacingKey = "formation_row_spacing";
constexpr auto formationsOnKey = "formation_enabled";

} // namespace

LunaSettings::LunaSettings(const GameInstall& install)
    : m_path(pathIn(install))
{
    // Strictly decoded, since what is read here is written back.
    if (QFileInfo(m_path).size() > 0)
        m_settings = parseLooseJson(Files::readText(m_path), JsonDialect::Game, m_path);
    if (!m_settings.is_object())
        throw FileError({.file = m_path, .cause = Files::tr("is not a LunaLib settings file")});
}

QString LunaSettings::pathIn(const GameInstall& install)
{
    return install.commonFile(QStringLiteral("LunaSettings/deep_formations.json"));
}

Spacing LunaSettings::spacing() const
{
    JsonFile file(m_settings, m_path);
    JsonObject settings = file.root().object();
    return {settings.wholeNumber(columnSpacingKey, minSpacing, maxSpacing, defaultSpacing),
            settings.wholeNumber(rowSpacingKey, minSpacing, maxSpacing, defaultSpacing)};
}

std::optional<Spacing> LunaSettings::storedSpacing() const
{
    constexpr int most = std::numeric_limits<int>::max();

    JsonFile file(m_settings, m_path);
    JsonObject settings = file.root().object();
    if (!settings.find(columnSpacingKey) && !settings.find(rowSpacingKey))
        return std::nullopt;
    return Spacing{settings.wholeNumber(columnSpacingKey, 0, most, defaultSpacing),
                   settings.wholeNumber(rowSpacingKey, 0, most, defaultSpacing)};
}

bool LunaSettings::formationsAreOn() const
{
    return m_settings.value(formationsOnKey, nlohmann::json()) != false;
}

QByteArray LunaSettings::withSpacing(Spacing spacing) const
{
    nlohmann::json settings = m_settings;
    settings[columnSpacingKey] = spacing.column;
    settings[rowSpacingKey] = spacing.row;
    settings.emplace(formationsOnKey, true);
    return jsonBytes(settings, JsonCharset::Ascii);
}

} // namespace echelon
