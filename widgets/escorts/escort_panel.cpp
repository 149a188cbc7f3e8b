#include "widgets/escorts/escort_panel.h"

#include "core/model/escort_edits.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/occupant_mime.h"
#include "widgets/document/ship_menu.h"
#include "widgets/document/workspace.h"
#include "widgets/escorts/escort_diagram.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDropEvent>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace echelon {

EscortPanel::EscortPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_groups(new QComboBox)
    , m_diagram(new EscortDiagram(workspace))
    , m_escorts(new HintedView<QListWidget>([] { return tr("Press Escort, or drag ships here."); }))
{
    setAcceptDrops(true);
    m_groups->setAccessibleName(tr("Escort group"));
    m_groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_escorts->setAccessibleName(tr("Escorts"));
    m_escorts->setContextMenuPolicy(Qt::CustomContextMenu);
    m_escorts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_escorts->setMinimumHeight(56);
    m_escorts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_escorts->setIconSize({16, 16});
    createButtons();
    createActions();

    QHBoxLayout* tools = rowOf({m_addEscort, nullptr});
    tools->setSpacing(0);
    for (QAction* action : QList<QAction*>(m_roles.values.begin(), m_roles.values.end()) + m_escortActions)
        tools->addWidget(toolButton(action));
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(rowOf({m_groups, m_addGroup, toolButton(m_disband)}));
    m_body = new QBoxLayout(QBoxLayout::TopToBottom);
    m_body->addWidget(m_diagram, 1);
    m_body->addWidget(m_escorts, 1);
    layout->addLayout(m_body, 1);
    layout->addLayout(tools);

    connect(m_groups, &QComboBox::currentIndexChanged, this, &EscortPanel::listEscorts);
    connect(m_escorts, &QListWidget::itemSelectionChanged, this, [this] {
        if (const int row = selectedRow();
            row >= 0 && m_workspace.design().ship(group()->slots[row].occupant.shipId))
            m_workspace.selection.choose(group()->slots[row].occupant);
        refreshActions();
    });
    connect(&workspace.document, &Document::changed, this, &EscortPanel::listGroups);
    connect(&workspace.selection, &Selection::chosenChanged, this, &EscortPanel::showChosen);
    listGroups();
}

void EscortPanel::createButtons()
{
    m_addGroup = menuButton(icon("add"), tr("Group"), [this](QMenu& menu) {
        addShipEntries(
            menu, m_workspace,
            [this](const ShipSpec& ship) { return !m_workspace.design().groupLedBy(ship.id); },
            [this](const ShipSpec& ship) { startGroup(ship); });
    });
    m_addGroup->setToolTip(tr("Start an escort group around a ship"));
    m_addEscort = menuButton(icon("add"), tr("Escort"), [this](QMenu& menu) {
        addShipEntries(
            menu, m_workspace,
            [this](const ShipSpec& ship) {
                return !ship.flagship && ship.id != group()->principalId && !group()->slotOf(ship.id);
            },
            [this](const ShipSpec& ship) { join(ship); });
    });
    m_addEscort->setToolTip(tr("Add an escort to this group, which holds up to %1").arg(maxEscorts));
}

void EscortPanel::createActions()
{
    MenuSection section = m_workspace.actions.section(Menu::Fleet).submenu(tr("Esc&orts"));
    section.menu().setToolTipsVisible(true);
    connect(m_escorts, &QWidget::customContextMenuRequested, this,
            [this, menu = &section.menu()](QPoint position) {
                menu->popup(m_escorts->viewport()->mapToGlobal(position));
            });
    constexpr EnumTable<EscortRole, Qt::Key> keys{Qt::Key_G, Qt::Key_S, Qt::Key_B, Qt::Key_V};
    for (const EscortRole role : allOf<EscortRole>()) {
        m_roles[role] = section.addToggle(
            {.id = "escort." + toQString(keyOf(role)).toLatin1().toLower(),
             .text = Names::of(role),
             .keys = {keys[role]},
             .icon = badgeIcon(Names::letter(role), theme::colourOf(role)),
             .tip = Explanations::of(role),
             .scope = m_escorts},
            [this, role](bool) {
                editEscort(tr("Set the role to %1").arg(Names::of(role)),
                           [&](EscortGroup& group, int row) { group.slots[row].role = role; });
            });
    }
    const auto move = [this](int by) {
        return [this, by] {
            editEscort(tr("Reorder escorts"),
                       [&](EscortGroup& group, int row) { moveEscort(group, row, row + by); });
        };
    };
    const QString orderTip = tr("Escorts of one role take their stations in this order.");
    m_escortActions = {
        section.add(
            {"escort.earlier", tr("Move &Up"), {Qt::ALT | Qt::Key_Up}, icon("up"), orderTip, m_escorts},
            move(-1)),
        section.add(
            {"escort.later", tr("Move &Down"), {Qt::ALT | Qt::Key_Down}, icon("down"), orderTip, m_escorts},
            move(1)),
        section.add(
            {"escort.dismiss", tr("Dis&miss Escort"), {QKeySequence::Delete}, icon("remove"), {}, m_escorts},
            [this] {
                editEscort(tr("Dismiss an escort"),
                           [](EscortGroup& group, int row) { group.slots.erase(group.slots.begin() + row); });
            })};
    m_disband =
        section.add({.id = "escort.disband", .text = tr("Disband Group"), .icon = icon("trash")}, [this] {
            m_workspace.document.edit(tr("Disband an escort group"), [this](Design& design) {
                design.escortGroups.erase(design.escortGroups.begin() + m_groups->currentIndex());
            });
        });
}

void EscortPanel::startGroup(const ShipSpec& principal)
{
    const ShipId id = principal.id;
    m_workspace.document.edit(
        tr("Start an escort group around %1").arg(Names::ship(m_workspace.design(), id)),
        [&](Design& design) { addGroup(design, id); });
    m_workspace.selection.chooseShip(id);
    showChosen();
}

void EscortPanel::join(const ShipSpec& ship)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edit frees the design that holds it.
    const ShipSpec escort = ship;
    const ShipId principal = group()->principalId;
    if (group()->slots.size() >= maxEscorts)
        m_workspace.document.announce(tr("A group holds at most %1 escorts.").arg(maxEscorts));
    m_workspace.document.edit(
        tr("Have %1 escort %2")
            .arg(Names::ship(m_workspace.design(), escort), Names::ship(m_workspace.design(), principal)),
        [&](Design& design) { addEscort(design, principal, escort.id, naturalRole(escort)); });
    m_workspace.selection.chooseShip(escort.id);
}

void EscortPanel::editEscort(const QString& description, const std::function<void(EscortGroup&, int)>& change)
{
    m_workspace.document.edit(description, [&](Design& design) {
        change(design.escortGroups[m_groups->currentIndex()], selectedRow());
    });
    refreshActions();
}

void EscortPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_body->setDirection(width() > height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void EscortPanel::dragEnterEvent(QDragEnterEvent* event)
{
    const auto occupant = occupantIn(*event->mimeData(), m_workspace.design());
    event->setAccepted(occupant && occupant->isNamed());
}

void EscortPanel::dropEvent(QDropEvent* event)
{
    const auto occupant = occupantIn(*event->mimeData(), m_workspace.design());
    const ShipSpec* ship = occupant ? m_workspace.design().ship(occupant->shipId) : nullptr;
    if (ship && group())
        join(*ship);
    else if (ship)
        startGroup(*ship);
    event->setAccepted(ship != nullptr);
}

const EscortGroup* EscortPanel::group() const
{
    const auto& groups = m_workspace.design().escortGroups;
    const int index = m_groups->currentIndex();
    return index >= 0 && index < std::ssize(groups) ? &groups[index] : nullptr;
}

int EscortPanel::selectedRow() const
{
    const auto selected = m_escorts->selectedItems();
    const int row = selected.isEmpty() ? -1 : m_escorts->row(selected.first());
    return group() && row < std::ssize(group()->slots) ? row : -1;
}

void EscortPanel::listGroups()
{
    const Design& design = m_workspace.design();
    const QSignalBlocker blocker(m_groups);
    const QVariant shown = m_groups->currentData();
    m_groups->clear();
    for (const EscortGroup& group : design.escortGroups)
        m_groups->addItem(Names::ship(design, group.principalId), toQString(group.principalId));
    m_groups->setCurrentIndex(std::max(0, m_groups->findData(shown)));
    listEscorts();
}

void EscortPanel::listEscorts()
{
    const QSignalBlocker blocker(m_escorts);
    m_escorts->clear();
    for (const EscortSlot& slot : group() ? group()->slots : std::vector<EscortSlot>()) {
        QString text =
            tr("%1 – %2").arg(Names::occupant(m_workspace.design(), slot.occupant), Names::of(slot.role));
        if (const ShipSpec* ship = m_workspace.design().ship(slot.occupant.shipId);
            ship && !Names::absence(*ship).isEmpty())
            text = tr("%1 (%2)").arg(text, Names::absence(*ship));
        auto* item = new QListWidgetItem(m_roles[slot.role]->icon(), text, m_escorts);
        item->setToolTip(asToolTip(Explanations::of(slot)));
        if (slot.occupant.isNamed() && slot.occupant == m_workspace.selection.chosen())
            m_escorts->setCurrentItem(item);
    }
    m_escorts->setHidden(!group());
    m_diagram->showGroup(m_groups->currentIndex());
    refreshActions();
}

void EscortPanel::showChosen()
{
    const ShipSpec* ship = m_workspace.selection.ship();
    if (const EscortGroup* home = ship ? m_workspace.design().groupOf(ship->id) : nullptr;
        home && home != group()) {
        m_groups->setCurrentIndex(static_cast<int>(home - m_workspace.design().escortGroups.data()));
        return;
    }
    const EscortSlot* slot = ship && group() ? group()->slotOf(ship->id) : nullptr;
    m_escorts->setCurrentRow(slot ? static_cast<int>(slot - group()->slots.data()) : -1,
                             QItemSelectionModel::ClearAndSelect);
}

void EscortPanel::refreshActions()
{
    const int row = selectedRow();
    for (const EscortRole role : allOf<EscortRole>()) {
        m_roles[role]->setEnabled(row >= 0);
        m_roles[role]->setChecked(row >= 0 && group()->slots[row].role == role);
    }
    for (QAction* action : std::as_const(m_escortActions))
        action->setEnabled(row >= 0);
    m_groups->setEnabled(group() != nullptr);
    m_disband->setEnabled(group() != nullptr);
    m_addEscort->setEnabled(group() && group()->slots.size() < maxEscorts);
}

} // namespace echelon
