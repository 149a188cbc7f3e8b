#pragma once

#include "app/cli/install_options.h"
#include "core/catalog/catalog.h"
#include "core/model/design.h"

namespace echelon::cli {

/// --against, and the options that go with it. They refer to it, so it must outlive them.
class EnemyChoice {
public:
    /// A command's own options, followed by these.
    std::vector<Option> after(std::vector<Option> options);

    /// Never empty. Throws WrongCall or FileError.
    std::vector<ShipSpec> ships(const Design& own, std::uint64_t seed) const;

private:
    std::vector<ShipSpec> fromSave() const;
    std::vector<ShipSpec> fromInstall(const Design& own, std::uint64_t seed) const;
    Catalog catalog() const;

    QString m_against;
    QString m_save;
    double m_dp = 0; ///< 0: not given.
    InstallOptions m_install;
};

} // namespace echelon::cli
