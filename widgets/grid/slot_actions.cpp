#include "widgets/grid/slot_actions.h"

#include "core/base/find.h"
#include "core/model/wing_edits.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/ship_menu.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/code_actions.h"
#include "widgets/grid/directions.h"
#include "widgets/grid/grid_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QMenu>

namespace echelon {

SlotActions::SlotActions(Workspace& workspace, GridView& grid, CodeActions& codes)
    : QObject(&grid)
    , m_workspace(workspace)
    , m_grid(grid)
    , m_codes(codes)
{
    addClipboardActions();
    addSlotActions();
    grid.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&grid, &QWidget::customContextMenuRequested, this, &SlotActions::showMenu);
    connect(&grid, &GridView::selectedCellsChanged, this, &SlotActions::refresh);
    connect(&workspace.document, &Document::changed, this, &SlotActions::refresh);
    refresh();
}

void SlotActions::addClipboardActions()
{
    // The tabs are in scope too, since one is clicked between copying and pasting.
    QWidget* panel = m_grid.parentWidget();
    MenuSection edit = m_workspace.actions.section(Menu::Edit);
    m_clipboard << edit.add(
        {.id = "slots.cut", .text = tr("Cu&t Slots"), .keys = {QKeySequence::Cut}, .scope = panel}, [this] {
            copy();
            clear();
        });
    m_clipboard << edit.add({.id = "slots.copy",
                             .text = tr("&Copy Slots"),
                             .keys = {QKeySequence::Copy},
                             .tip = tr("Copies the whole wing if no slot is selected."),
                             .scope = panel},
                            [this] { copy(); });
    m_clipboard << edit.add({.id = "slots.paste",
                             .text = tr("&Paste Slots or a Code"),
                             .keys = {QKeySequence::Paste},
                             .tip = tr("Another player's slots or code are fitted to your fleet by role.")},
                            [this] { m_codes.paste(); });
    m_clear = edit.add({.id = "slots.clear",
                        .text = tr("C&lear Slots"),
                        .keys = {QKeySequence::Delete, Qt::Key_Backspace},
                        .scope = &m_grid},
                       [this] { clear(); });
}

void SlotActions::addSlotActions()
{
    MenuSection wing = m_workspace.actions.section(Menu::Wing);
    wing.menu().setToolTipsVisible(true);
    wing.add({.id = "slots.place",
              .text = tr("&Place the Chosen Ship"),
              .keys = {Qt::Key_Return, Qt::Key_Enter},
              .scope = &m_grid},
             [this] {
                 if (m_workspace.selection.hasChosen())
                     m_grid.place(m_grid.currentCell(), m_workspace.selection.chosen());
                 else
                     showMenu(m_grid.cellRect(m_grid.currentCell()).center());
             });

    constexpr EnumTable<Tightness, Qt::Key> keys{Qt::Key_D, Qt::Key_H, Qt::Key_L};
    for (const Tightness tightness : allOf<Tightness>()) {
        m_tightness[tightness] =
            wing.addToggle({.id = "slots." + toQString(keyOf(tightness)).toLatin1().toLower(),
                            .text = Names::of(tightness),
                            .keys = {keys[tightness]},
                            .icon = badgeIcon(Names::letter(tightness), theme::colourOf(tightness)),
                            .tip = Explanations::of(tightness),
                            .scope = &m_grid},
                           [this, tightness](bool) { applyTightness(tightness); });
    }
    m_admiral = wing.addToggle(
        {.id = "slots.admiral",
         .text = tr("&Admiral"),
         .keys = {Qt::Key_A},
         .icon = starIcon(),
         .tip = Explanations::ofAdmiral(),
         .scope = &m_grid},
        [this](bool isAdmiral) {
            const Cell cell = selectedSlots().at(0).cell;
            m_workspace.document.edit(
                isAdmiral ? tr("Appoint the admiral") : tr("Relieve the admiral"), [&](Design& design) {
                    setAdmiral(design.wings[m_workspace.selection.wing()], cell, isAdmiral);
                });
        });

    MenuSection move = wing.submenu(tr("Mo&ve Slots"));
    for (const Direction& direction : directions()) {
        move.add({.id = "slots.move." + direction.id,
                  .text = direction.name,
                  .keys = {Qt::ALT | direction.key},
                  .scope = &m_grid},
                 [this, direction] { m_grid.moveSelection(direction.rows, direction.cols); });
    }
}

std::vector<Slot> SlotActions::selectedSlots() const
{
    const std::vector<Cell> cells = m_grid.selectedCells();
    std::vector<Slot> slots = m_workspace.wing().slots;
    std::erase_if(slots, [&](const Slot& slot) { return !contains(cells, slot.cell); });
    return slots;
}

void SlotActions::refresh()
{
    const std::vector<Slot> slots = selectedSlots();
    for (const Tightness tightness : allOf<Tightness>()) {
        const bool allHaveIt = std::ranges::count(slots, tightness, &Slot::tightness) == std::ssize(slots);
        m_tightness[tightness]->setChecked(slots.empty() ? tightness == m_grid.tightness() : allHaveIt);
    }
    m_admiral->setEnabled(slots.size() == 1 && (slots[0].occupant.isNamed() || slots[0].isAdmiral));
    m_admiral->setChecked(slots.size() == 1 && slots[0].isAdmiral);
    m_clear->setEnabled(!slots.empty());
    m_clipboard.first()->setEnabled(!slots.empty());
}

void SlotActions::showMenu(QPoint position)
{
    auto* menu = new QMenu(&m_grid);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const QModelIndex clicked = m_grid.indexAt(position);
    const Cell current = m_grid.currentCell();
    const bool isByMouse =
        m_grid.viewport()->underMouse() && clicked.isValid() && m_grid.selectionModel()->isSelected(clicked);
    const Cell cell = isByMouse ? Cell{clicked.row(), clicked.column()} : current;

    QMenu* ships = menu->addMenu(tr("Place &Ship"));
    addShipEntries(*ships, m_workspace, std::not_fn(std::mem_fn(&ShipSpec::flagship)),
                   [this, cell](const ShipSpec& ship) { m_grid.place(cell, {.shipId = ship.id}); });
    QMenu* classes = menu->addMenu(tr("Place Class"));
    for (const HullSize size : allOf<HullSize>()) {
        classes->addAction(m_workspace.art.classIcon(size, theme::onPanel(theme::unsteered)),
                           Names::anyShipOf(size), this,
                           [this, cell, size] { m_grid.place(cell, {.shipClass = size}); });
    }
    menu->addSeparator();
    menu->addActions({m_tightness.values.begin(), m_tightness.values.end()});
    menu->addAction(m_admiral);
    menu->addSeparator();
    menu->addActions(m_clipboard);
    menu->addAction(m_clear);
    menu->popup(m_grid.viewport()->mapToGlobal(isByMouse ? position : m_grid.cellRect(cell).center()));
}

void SlotActions::copy()
{
    const std::vector<Slot> selected = selectedSlots();
    m_codes.copySlots(selected.empty() ? m_workspace.wing().slots : selected);
}

void SlotActions::clear()
{
    m_workspace.document.edit(tr("Clear slots"), [this](Design& design) {
        clearCells(design.wings[m_workspace.selection.wing()], m_grid.selectedCells());
    });
}

void SlotActions::applyTightness(Tightness tightness)
{
    m_grid.setTightness(tightness);
    m_workspace.document.edit(tr("Set tightness to %1").arg(Names::of(tightness)), [&](Design& design) {
        setTightness(design.wings[m_workspace.selection.wing()], m_grid.selectedCells(), tightness);
    });
    refresh();
}

} // namespace echelon
