#include "widgets/fleet/fleet_panel.h"

#include "core/io/built_in.h"
#include "core/io/name_limit.h"
#include "core/model/fleet_edits.h"
#include "core/model/roster.h"
#include "core/model/succession.h"
#include "core/text/names.h"
#include "widgets/document/ship_menu.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/fleet_delegate.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/fleet/roster_bar.h"
#include "widgets/fleet/ship_actions.h"
#include "widgets/style/controls.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace echelon {
namespace {

constexpr QSize hullIconSize(16, 16);

/// Two rows of two.
class ClassList : public QListView {
public:
    ClassList()
    {
        setFlow(LeftToRight);
        setWrapping(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(2 * rowHeight() + 2 * frameWidth());
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        setGridSize({(viewport()->width() - 1) / 2, rowHeight()});
        QListView::resizeEvent(event);
    }

private:
    int rowHeight() const { return std::max(hullIconSize.height(), fontMetrics().height()) + 2; }
};

} // namespace

FleetPanel::FleetPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_model(new FleetModel(workspace, this))
    , m_search(new QLineEdit)
    , m_ships(new HintedView<QListView>([this] {
        return m_workspace.design().fleet.empty() ? tr("Press Add to start your fleet.")
                                                  : tr("No ship matches.");
    }))
    , m_lostButton(menuButton(badgeIcon(QStringLiteral("!"), theme::danger), {},
                              [this](QMenu& menu) { offerSuccessors(menu, m_lostShip); }))
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the fleet"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_model, &FleetModel::setSearch);
    connect(&workspace.document, &Document::replaced, m_search, &QLineEdit::clear);

    setUpShipList();

    m_lostButton->setAccessibleName(tr("Replace a lost ship"));
    m_lostButton->setToolTip(tr("Give a lost ship's slots, in every wing, to another ship"));
    m_lostButton->setAutoRaise(false);
    m_lostButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    createActions();
    QToolButton* add =
        menuButton(icon("add"), tr("Add"), [this](QMenu& menu) { menu.addActions(m_addMenu->actions()); });
    add->setToolTip(tr("Add a ship to the fleet"));

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(rowOf({m_search, createSortButton(), add, toolButton(m_duplicate),
                             toolButton(m_flagship), toolButton(m_shipActions->removeAction())}));
    layout->addWidget(new RosterBar(workspace));
    layout->addWidget(m_lostButton);
    layout->addWidget(m_ships);
    layout->addWidget(createClassList());
}

void FleetPanel::setUpShipList()
{
    m_ships->setAccessibleName(tr("Ships"));
    m_ships->setModel(m_model);
    m_ships->setItemDelegate(new FleetDelegate(this));
    m_ships->setIconSize({28, 28});
    m_ships->setUniformItemSizes(true);
    m_ships->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ships->setDragDropMode(QAbstractItemView::DragOnly);
    m_ships->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_ships->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_ships->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_ships, &QWidget::customContextMenuRequested, this, &FleetPanel::showShipMenu);
    connect(m_ships, &QListView::doubleClicked, this,
            [this] { m_workspace.actions.find("fleet.card")->trigger(); });
    connect(m_ships->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &FleetPanel::chooseSelectedRows);
    connect(&m_workspace.selection, &Selection::chosenChanged, this, &FleetPanel::selectChosenRows);
    connect(m_model, &QAbstractItemModel::modelReset, this, &FleetPanel::selectChosenRows);
}

void FleetPanel::chooseSelectedRows()
{
    if (m_isPassingSelection)
        return;
    const QScopedValueRollback passing(m_isPassingSelection, true);
    std::vector<ShipId> ships;
    for (const QModelIndex& index : m_ships->selectionModel()->selectedIndexes()) {
        ships.push_back(m_model->shipAt(index.row()).id);
        if (index == m_ships->currentIndex())
            std::swap(ships.front(), ships.back());
    }
    m_workspace.selection.chooseShips(ships);
}

void FleetPanel::selectChosenRows()
{
    if (m_isPassingSelection)
        return;
    const QScopedValueRollback passing(m_isPassingSelection, true);
    const std::set<ShipId> ships(m_workspace.selection.ships().begin(), m_workspace.selection.ships().end());
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        if (ships.contains(m_model->shipAt(row).id))
            rows.select(m_model->index(row), m_model->index(row));
    }
    if (const QModelIndex chosen = m_model->indexOf(m_workspace.selection.chosen()); chosen.isValid())
        m_ships->selectionModel()->setCurrentIndex(chosen, QItemSelectionModel::NoUpdate);
    m_ships->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void FleetPanel::showShipMenu(QPoint position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->addActions({m_shipActions->deployAction(), m_shipActions->rolesAction(), m_flagship});
    menu->addSeparator();
    menu->addActions(
        {m_workspace.actions.find("fleet.card"), m_workspace.actions.find("fleet.figures"), m_rename});
    menu->addSeparator();
    menu->addActions({m_duplicate, m_replace, m_shipActions->removeAction()});
    menu->popup(m_ships->viewport()->mapToGlobal(position));
}

QListView* FleetPanel::createClassList()
{
    auto* list = new ClassList;
    auto* model = new ClassModel(m_workspace, this);
    list->setAccessibleName(tr("Hull classes"));
    list->setModel(model);
    list->setIconSize(hullIconSize);
    list->setDragDropMode(QAbstractItemView::DragOnly);
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, model](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    m_workspace.selection.choose(model->occupantAt(selected.first().top()));
            });
    connect(&m_workspace.selection, &Selection::chosenChanged, this, [this, list, model] {
        if (const QModelIndex index = model->indexOf(m_workspace.selection.chosen()); index.isValid())
            list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        else
            list->clearSelection();
    });
    return list;
}

QToolButton* FleetPanel::createSortButton()
{
    QToolButton* button = menuButton(icon("sort"), tr("Sort"), [this](QMenu& menu) {
        const EnumTable<FleetOrder, QString> names{
            tr("As in the Fleet"),      tr("By Hull"),    tr("By Name"),       tr("By Role"),
            tr("By Deployment Points"), tr("By Officer"), tr("Deployed First")};
        for (const FleetOrder order : allOf<FleetOrder>()) {
            QAction* entry = menu.addAction(names[order], this, [this, order] { m_model->setOrder(order); });
            entry->setCheckable(true);
            entry->setChecked(order == m_model->order());
        }
    });
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setToolTip(tr("Sort the fleet"));
    return button;
}

void FleetPanel::createActions()
{
    MenuSection fleet = m_workspace.actions.section(Menu::Fleet);
    MenuSection hulls = fleet.submenu(tr("&Add Ship"));
    m_addMenu = &hulls.menu();
    HullSize size = HullSize::Frigate;
    for (const ShipSpec& hull : builtInHulls()) {
        if (std::exchange(size, hull.size) != hull.size)
            m_addMenu->addSeparator();
        hulls.add({.id = "fleet.add." + QByteArray::fromStdString(hull.hull),
                   .text = shownName(hull.name),
                   .icon = m_workspace.art.shipIcon(hull, theme::unsteered)},
                  [this, &hull] { addNew(hull); });
    }

    const auto chosen = [this] { return *m_workspace.selection.ship(); };
    m_duplicate = fleet.add(
        {"fleet.duplicate", tr("&Duplicate Ship"), {Qt::CTRL | Qt::Key_D}, icon("duplicate")}, [=, this] {
            // A copy is a new ship, which the game does not know.
            ShipSpec copy = chosen();
            copy.lost = false;
            copy.origin = ShipOrigin::AddedByHand;
            add(copy, tr("Duplicate %1"));
        });
    m_rename = fleet.add({"fleet.rename", tr("Re&name Ship"), {Qt::Key_F2}}, [this] {
        m_workspace.showPanel("fleet");
        if (!m_model->indexOf(m_workspace.selection.chosen()).isValid())
            m_search->clear();
        m_ships->edit(m_model->indexOf(m_workspace.selection.chosen()));
    });
    m_flagship = fleet.addToggle(
        {.id = "fleet.flagship",
         .text = tr("&Flagship"),
         .icon = starIcon(),
         .tip = tr("The ship that you fly. The grid is centred on it.")},
        [=, this](bool isFlagship) {
            const ShipSpec ship = chosen();
            const QString text = isFlagship ? tr("Make %1 the flagship") : tr("Stand %1 down as flagship");
            m_workspace.document.edit(text.arg(Names::ship(m_workspace.design(), ship)), [&](Design& design) {
                if (isFlagship)
                    setFlagship(design, ship.id);
                else
                    design.ship(ship.id)->flagship = false;
            });
        });
    m_replace = fleet.add({"fleet.replace", tr("Re&place in All Wings…")}, [this] { replaceChosen(); });
    m_shipActions = new ShipActions(m_workspace, fleet, *m_ships);
    fleet.add({"fleet.search", tr("&Search the Fleet"), {QKeySequence::Find}}, [this] {
        m_workspace.showPanel("fleet");
        m_search->setFocus(Qt::ShortcutFocusReason);
    });

    connect(&m_workspace.selection, &Selection::chosenChanged, this, &FleetPanel::refreshActions);
    connect(&m_workspace.document, &Document::changed, this, &FleetPanel::refreshActions);
    refreshActions();
}

void FleetPanel::add(const ShipSpec& pattern, const QString& description)
{
    ShipId added;
    m_workspace.document.edit(description.arg(Names::ship(m_workspace.design(), pattern)),
                              [&](Design& design) { added = addShip(design, pattern); });
    if (added.empty()) {
        m_workspace.document.announce(tr("A fleet holds at most %1 ships.").arg(maxShips));
        return;
    }
    m_search->clear();
    m_workspace.selection.chooseShip(added);
}

void FleetPanel::offerShipSource(QAction* action)
{
    m_addMenu->insertAction(m_addMenu->insertSeparator(m_addMenu->actions().value(0)), action);
}

void FleetPanel::offerSuccessors(QMenu& menu, const ShipId& ship)
{
    const auto replaceWith = [this, ship](const ShipSpec& successor) {
        const Design& before = m_workspace.design();
        m_workspace.document.edit(
            tr("Replace %1 with %2").arg(Names::ship(before, ship), Names::ship(before, successor)),
            [&](Design& design) {
                setDeployed(design, successor.id, true);
                replaceShip(design, ship, successor.id);
            });
    };
    const Design& design = m_workspace.design();
    const ShipSpec* leaving = design.ship(ship);
    if (const ShipSpec* best = leaving ? bestSuccessor(design, *leaving) : nullptr) {
        menu.addAction(m_workspace.art.shipIcon(*best, theme::accent),
                       tr("Best fit: %1").arg(asMenuText(Names::ship(design, *best))), this,
                       [replaceWith, successor = *best] { replaceWith(successor); });
    }
    if (leaving && leaving->lost) {
        menu.addAction(tr("Replace All Lost Ships by Role"), this, [this] {
            m_workspace.document.edit(tr("Replace the lost ships"),
                                      [](Design& edited) { replaceLostShips(edited); });
        });
    }
    menu.addSeparator();
    addShipEntries(
        menu, m_workspace, [&](const ShipSpec& other) { return canDeploy(other) && other.id != ship; },
        replaceWith);
}

void FleetPanel::replaceChosen()
{
    const Occupant chosen = m_workspace.selection.chosen();
    QMenu menu(this);
    offerSuccessors(menu, chosen.shipId);
    menu.exec(m_ships->viewport()->mapToGlobal(m_ships->visualRect(m_model->indexOf(chosen)).bottomLeft()));
}

void FleetPanel::refreshLostButton()
{
    const std::vector<ShipId> lost = lostShips(m_workspace.design());
    m_lostButton->setHidden(lost.empty());
    if (lost.empty())
        return;
    const auto chosen = std::ranges::find(lost, m_workspace.selection.chosen().shipId);
    m_lostShip = chosen == lost.end() ? lost.front() : *chosen;
    m_lostButton->setText(
        tr("%1 lost: replace %2")
            .arg(QString::number(lost.size()), asMenuText(Names::ship(m_workspace.design(), m_lostShip))));
}

void FleetPanel::refreshActions()
{
    const ShipSpec* ship = m_workspace.selection.ship();
    for (QAction* action : {m_duplicate, m_rename, m_flagship})
        action->setEnabled(ship != nullptr);
    m_flagship->setChecked(ship && ship->flagship);
    m_replace->setEnabled(ship && namedShips(m_workspace.design()).contains(ship->id));
    refreshLostButton();
}

} // namespace echelon
