#include "core/analysis/fix.h"

#include "core/model/fleet_edits.h"
#include "core/model/wing_edits.h"

namespace echelon {
namespace {

struct Fixer {
    Design& design;

    void operator()(const fix::ClearCell& edit) const
    {
        clearCells(design.wings[edit.wing], {&edit.cell, 1});
    }

    void operator()(const fix::MoveSlot& edit) const
    {
        moveSlots(design.wings[edit.wing], {&edit.from, 1}, edit.to.row - edit.from.row,
                  edit.to.col - edit.from.col);
    }

    void operator()(const fix::NameShip& edit) const
    {
        place(design, edit.wing, edit.cell, {.shipId = edit.ship}, Tightness::Defend);
    }

    void operator()(const fix::DismissAdmiral& edit) const
    {
        setAdmiral(design.wings[edit.wing], edit.cell, false);
    }

    void operator()(const fix::Loosen& edit) const
    {
        setTightness(design.wings[edit.wing], edit.cells, Tightness::Defend);
    }

    void operator()(const fix::SetSpacing& edit) const { design.spacing = edit.spacing; }
    void operator()(const fix::MakeFlagship& edit) const { setFlagship(design, edit.ship); }

    void operator()(const fix::MakeGuard& edit) const
    {
        for (EscortGroup& group : design.escortGroups) {
            for (EscortSlot& slot : group.slots) {
                if (slot.occupant.shipId == edit.ship)
                    slot.role = EscortRole::Guard;
            }
        }
    }

    void operator()(const fix::LeaveWings& edit) const { removeFromWings(design, edit.ship); }

    void operator()(const fix::ForgetShip& edit) const
    {
        if (!design.ship(edit.ship))
            removeShip(design, edit.ship);
    }

    void operator()(fix::DropNamelessEscorts /*edit*/) const
    {
        for (EscortGroup& group : design.escortGroups)
            std::erase_if(group.slots, [](const EscortSlot& slot) { return !slot.occupant.isNamed(); });
    }
};

} // namespace

void applyFix(Design& design, const Fix& chosen)
{
    std::visit(Fixer{design}, chosen);
}

} // namespace echelon
