#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/crew.h"
#include "core/catalog/effect_table.h"

namespace echelon {

/// A figure with its effects.
struct AffectedFigure {
    double value = 0;
    double bonusBase = 0;  ///< What a further 100% would add.
    double multiplier = 1; ///< What a further flat 1 would add.
    /// How it came about, without the figure's key. Empty if nothing changed it.
    std::vector<Modifier> steps;
};

/// The rows of the effect table that one ship has, and what they make of its figures.
class ShipEffects {
public:
    /// `fitting` includes what is built in.
    ShipEffects(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting, const Crew& crew);

    /// (base × (1 + Σ percent / 100) + Σ flat) × Π multiplier. `owner` names the source of the base, and
    /// `weapon` describes the weapon whose figure it is.
    AffectedFigure apply(Stat stat, double base, const std::string& owner, Circumstances weapon = {}) const;
    bool gives(Ability ability, Circumstances weapon = {}) const;

private:
    struct Effect {
        const EffectRow* row = nullptr;
        std::string name;
        Circumstances ofSource;
        double amount = 0;
    };

    bool holds(const Effect& effect, Circumstances weapon) const;
    void addBaseRangeSteps(std::vector<Modifier>& steps, Circumstances weapon) const;

    std::vector<Effect> m_effects;
    Circumstances m_ofShip;
};

} // namespace echelon
