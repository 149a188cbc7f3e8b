#pragma once

#include "core/model/ship_spec.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

/// One line of a ship's card.
struct ShipFact {
    QString name;
    QString value;
    QString detail;           ///< How it came about. May be empty.
    std::vector<int> weapons; ///< The ship's weapons that it is about.
    bool needsNotice = false; ///< Typed by the player, or not counted.
};

struct ShipFacts {
    QString title;
    std::vector<ShipFact> facts;
};

/// What the player reads about one ship.
class ShipText {
    Q_DECLARE_TR_FUNCTIONS(ShipText)

public:
    /// "ISS Resolute · Cruiser · Line · 20 DP"
    static QString summary(const ShipSpec& ship);
    /// "Ida, level 6, Aggressive". Empty if it has none.
    static QString officer(const ShipSpec& ship);
    /// Why it will not be in the battle, and why its figures may be wrong.
    static QStringList caveats(const ShipSpec& ship);
    static QString explain(CombatRole role);

    /// Only the sections that have facts.
    static std::vector<ShipFacts> card(const ShipSpec& ship);
    /// The steps from the base figure to `value`, a line for each. `key` is as in Modifier::figure.
    static QString origin(const ShipSpec& ship, std::string_view key, double value);

private:
    static ShipFacts motion(const ShipSpec& ship);
    static ShipFacts defences(const ShipSpec& ship);
    static ShipFacts weapons(const ShipSpec& ship);
    static ShipFacts fighters(const ShipSpec& ship);
    static ShipFacts hullMods(const ShipSpec& ship);
    static ShipFact figure(const ShipSpec& ship, Figure figure);
    static QString weaponDetail(const ShipSpec& ship, const Weapon& weapon);
};

} // namespace echelon
