#include "core/text/finding_text.h"
#include "core/text/names.h"

namespace echelon {

struct FindingText::FixWording {
    const Design& design;

    QString ship(const ShipId& id) const { return Names::ship(design, id); }

    QString operator()(const fix::ClearCells& edit) const
    {
        return edit.cells.size() == 1 ? tr("Remove the slot") : tr("Remove the slots");
    }

    QString operator()(const fix::ClearInWings& edit) const
    {
        return edit.wings.size() == 1 ? (*this)(edit.wings.front()) : tr("Remove the slots");
    }

    QString operator()(const fix::MoveSlots& edit) const
    {
        Wing wing = design.wings[edit.wing];
        const auto nameAt = [&](Cell cell) {
            const Slot* slot = wing.slotAt(cell);
            return slot ? Names::occupant(design, slot->occupant) : Names::of(cell);
        };
        QStringList steps;
        for (const fix::Move move : edit.moves) {
            steps << (wing.slotAt(move.to) ? tr("Swap %1 and %2") : tr("Move %1 to %2"))
                         .arg(nameAt(move.from), nameAt(move.to));
            applyMove(wing, move);
        }
        return steps.join(tr(". ", "between commands"));
    }

    QString operator()(const fix::NameShip& edit) const
    {
        return tr("Give the slot to %1").arg(ship(edit.ship));
    }
    QString operator()(const fix::DismissAdmiral& /*edit*/) const { return tr("Make it an ordinary slot"); }

    QString operator()(const fix::SetTightness& edit) const
    {
        return (edit.cells.size() == 1 ? tr("Set the slot to %1") : tr("Set their slots to %1"))
            .arg(Names::of(edit.tightness));
    }

    QString operator()(const fix::SetSpacing& edit) const
    {
        const auto [column, row] = edit.spacing;
        if (column != row)
            return tr("Space columns by %1 su and rows by %2 su").arg(column).arg(row);
        return (row < std::max(design.spacing.column, design.spacing.row) ? tr("Reduce the spacing to %1 su")
                                                                          : tr("Widen the spacing to %1 su"))
            .arg(row);
    }

    QString operator()(const fix::MakeFlagship& edit) const
    {
        return tr("Make %1 the one flagship").arg(ship(edit.ship));
    }

    QString operator()(const fix::SetEscortRole& edit) const
    {
        return tr("Change the role of %1 to %2").arg(shipList(design, edit.ships), Names::of(edit.role));
    }

    QString operator()(const fix::LeaveGroup& edit) const
    {
        return tr("Take %1 out of the escort group").arg(shipList(design, edit.ships));
    }

    QString operator()(const fix::LeaveWings& edit) const
    {
        return tr("Take %1 out of every wing").arg(ship(edit.ship));
    }

    QString operator()(const fix::StayHome& edit) const
    {
        return (edit.leavesWings ? tr("Keep %1 out of the battle") : tr("Do not deploy %1"))
            .arg(shipList(design, edit.ships));
    }

    QString operator()(fix::ReplaceLostShips /*edit*/) const { return tr("Replace by role"); }

    QString operator()(const fix::ForgetShip& edit) const
    {
        return tr("Remove \"%1\" from the wings and escort groups").arg(toQString(edit.ship));
    }

    QString operator()(fix::DropNamelessEscorts /*edit*/) const
    {
        return tr("Remove the escorts that name no ship");
    }
};

QString FindingText::remedy(const Design& design, const Finding& finding)
{
    if (finding.fix)
        return std::visit(FixWording{design}, *finding.fix);
    return finding.as<problem::SwitchCollides>() ? tr("Tune the wings") : QString();
}

} // namespace echelon
