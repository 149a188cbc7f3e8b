#include "core/analysis/fix.h"

#include "core/base/find.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/model/roster.h"
#include "core/model/succession.h"
#include "core/model/wing_edits.h"

namespace echelon {
namespace {

struct Fixer {
    Design& design;

    void operator()(const fix::ClearCells& edit) const { clearCells(design.wings[edit.wing], edit.cells); }

    void operator()(const fix::ClearInWings& edit) const { std::ranges::for_each(edit.wings, *this); }

    void operator()(const fix::MoveSlots& edit) const
    {
        for (const fix::Move move : edit.moves)
            applyMove(design.wings[edit.wing], move);
    }

    void operator()(const fix::NameShip& edit) const
    {
        place(design, edit.wing, edit.cell, {.shipId = edit.ship}, Tightness::Defend);
    }

    void operator()(const fix::DismissAdmiral& edit) const
    {
        setAdmiral(design.wings[edit.wing], edit.cell, false);
    }

    void operator()(const fix::SetTightness& edit) const
    {
        setTightness(design.wings[edit.wing], edit.cells, edit.tightness);
    }

    void operator()(const fix::SetSpacing& edit) const { design.spacing = edit.spacing; }
    void operator()(const fix::MakeFlagship& edit) const { setFlagship(design, edit.ship); }

    void operator()(const fix::SetEscortRole& edit) const
    {
        for (EscortGroup& group : design.escortGroups) {
            for (EscortSlot& slot : group.slots) {
                if (contains(edit.ships, slot.occupant.shipId))
                    slot.role = edit.role;
            }
        }
    }

    void operator()(const fix::LeaveWings& edit) const { removeFromWings(design, edit.ship); }

    void operator()(const fix::LeaveGroup& edit) const
    {
        for (const ShipId& ship : edit.ships)
            leaveGroup(design, ship);
    }

    void operator()(const fix::StayHome& edit) const
    {
        for (const ShipId& id : edit.ships) {
            setDeployed(design, id, false);
            if (edit.leavesWings)
                removeFromWings(design, id);
        }
    }

    void operator()(fix::ReplaceLostShips /*edit*/) const
    {
        // A lost ship with no successor would stay in its escort group.
        for (const Replacement& replacement : replaceLostShips(design)) {
            if (replacement.successor.empty())
                leaveGroup(design, replacement.lost.id);
        }
    }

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

void applyMove(Wing& wing, fix::Move move)
{
    moveSlots(wing, {&move.from, 1}, move.to.row - move.from.row, move.to.col - move.from.col);
}

void applyFix(Design& design, const Fix& chosen)
{
    std::visit(Fixer{design}, chosen);
}

} // namespace echelon
