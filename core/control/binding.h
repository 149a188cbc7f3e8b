#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"
#include "core/world/world.h"

#include <unordered_map>

namespace echelon {

struct SlotBinding {
    const Slot* slot = nullptr;
    ShipIndex ship = noShip;
};

struct EscortBinding {
    ShipIndex ship = noShip;
    ShipIndex principal = noShip;
    EscortRole role = EscortRole::Guard;
    int rank = 0;  ///< From 0, among the group's bound escorts of this role.
    int count = 0; ///< How many of those there are.
};

/// Decides which ship of a battle takes which place in a design. The design must outlive it.
class Binder {
public:
    Binder(const Design& design, RuleSet ruleSet);

    const Design& design() const { return *m_design; }
    RuleSet ruleSet() const { return m_ruleSet; }
    const Rules& rules() const { return rulesOf[m_ruleSet]; }
    /// Each is noShip if the fleet lacks it.
    ShipIndex flagship() const { return m_flagship; }
    ShipIndex indexOf(const ShipId& id) const;

    /// noShip if there is no one to lead.
    ShipIndex commander(const World& world, WingIndex wing) const;

    /// One binding for each of the wing's slots. Any in `kept` stay, and only the rest are filled.
    std::vector<SlotBinding> bindWing(const World& world, WingIndex wing,
                                      std::vector<SlotBinding> kept = {}) const;

    /// The escorts that are deployed, and whose principals are.
    std::vector<EscortBinding> bindEscorts(const World& world) const;

private:
    const Design* m_design;
    RuleSet m_ruleSet;
    std::unordered_map<std::string_view, ShipIndex> m_indexById;
    ShipIndex m_flagship = noShip;
    std::vector<bool> m_inGroup;
};

} // namespace echelon
