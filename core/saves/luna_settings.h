#pragma once

#include "core/catalog/install.h"
#include "core/model/design.h"

#include <nlohmann/json.hpp>

namespace echelon {

/// The mod's settings, which LunaLib keeps outside the saves and the game reads once, at its start.
/// A damaged file is a FileError; an absent one gives the mod's defaults.
class LunaSettings {
public:
    explicit LunaSettings(const GameInstall& install);

    static QString pathIn(const GameInstall& install);

    Spacing spacing() const;
    /// What the file says, even beyond the mod's limits. None if it says nothing.
    std::optional<Spacing> storedSpacing() const;
    bool formationsAreOn() const;

    /// The file's new bytes, with every other setting kept.
    QByteArray withSpacing(Spacing spacing) const;

private:
    QString m_path;
    nlohmann::json m_settings = nlohmann::json::object();
};

} // namespace echelon
