#include "widgets/fleet/fleet_panel.h"

#include "core/io/built_in.h"
#include "core/model/fleet_edits.h"
#include "core/planning/fleet_mapping.h"
#include "core/text/names.h"
#include "widgets/document/ship_menu.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/fleet_delegate.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/style/controls.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QToolButton>

namespace echelon {
namespace {

constexpr QSize hullIconSize(22, 22);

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

    m_ships->setAccessibleName(tr("Ships"));
    m_ships->setItemDelegate(new FleetDelegate(this));
    m_ships->setUniformItemSizes(true);
    m_ships->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ships->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_ships->setContextMenuPolicy(Qt::ActionsContextMenu);
    setUpList(*m_ships, *m_model);

    auto* classes = new ClassList;
    classes->setAccessibleName(tr("Hull classes"));
    setUpList(*classes, *new ClassModel(workspace, this));

    m_lostButton->setAccessibleName(tr("Replace a lost ship"));
    m_lostButton->setToolTip(tr("Give a lost ship's slots, in every wing, to another ship"));
    m_lostButton->setAutoRaise(false);
    m_lostButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    createActions();
    QToolButton* add =
        menuButton(icon("add"), tr("Add"), [this](QMenu& menu) { menu.addActions(m_addMenu->actions()); });
    add->setToolTip(tr("Add a ship to the fleet"));

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(
        rowOf({m_search, add, toolButton(m_duplicate), toolButton(m_flagship), toolButton(m_remove)}));
    layout->addWidget(m_lostButton);
    layout->addWidget(m_ships);
    layout->addWidget(classes);
}

void FleetPanel::setUpList(QListView& view, OccupantModel& model)
{
    view.setModel(&model);
    view.setIconSize(hullIconSize);
    view.setDragDropMode(QAbstractItemView::DragOnly);

    connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &model](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    m_workspace.selection.choose(model.occupantAt(selected.first().top()));
            });
    const auto showChosen = [this, &view, &model] {
        if (const QModelIndex index = model.indexOf(m_workspace.selection.chosen()); index.isValid())
            view.selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        else
            view.clearSelection();
    };
    connect(&m_workspace.selection, &Selection::chosenChanged, this, showChosen);
    connect(&model, &QAbstractItemModel::modelReset, this, showChosen);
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
                   .text = toQString(hull.name),
                   .icon = m_workspace.art.shipIcon(hull, theme::unsteered)},
                  [this, &hull] { addNew(hull); });
    }

    const auto chosen = [this] { return *m_workspace.selection.ship(); };
    m_duplicate = fleet.add(
        {"fleet.duplicate", tr("&Duplicate Ship"), {Qt::CTRL | Qt::Key_D}, icon("duplicate")}, [=, this] {
            // A copy is a new ship, which no save has lost.
            ShipSpec copy = chosen();
            copy.lost = false;
            add(copy, tr("Duplicate %1"));
        });
    QAction* rename = fleet.add({"fleet.rename", tr("Re&name Ship"), {Qt::Key_F2}}, [this] {
        Q_EMIT wanted();
        if (!m_model->indexOf(m_workspace.selection.chosen()).isValid())
            m_search->clear();
        m_ships->edit(m_model->indexOf(m_workspace.selection.chosen()));
    });
    QAction* figures = fleet.add({"fleet.figures", tr("&Edit Figures and Weapons"), {Qt::CTRL | Qt::Key_I}},
                                 [this] { Q_EMIT figuresWanted(); });
    m_flagship =
        fleet.addToggle({.id = "fleet.flagship",
                         .text = tr("&Flagship"),
                         .icon = starIcon(),
                         .tip = tr("The ship that you fly. The grid is centred on it.")},
                        [=, this](bool isFlagship) {
                            const ShipSpec ship = chosen();
                            const QString text =
                                isFlagship ? tr("Make %1 the flagship") : tr("Stand %1 down as flagship");
                            m_workspace.document.edit(text.arg(toQString(ship.label())), [&](Design& design) {
                                if (isFlagship)
                                    setFlagship(design, ship.id);
                                else
                                    design.ship(ship.id)->flagship = false;
                            });
                        });
    m_replace = fleet.add({"fleet.replace", tr("Re&place in All Wings…")}, [this] { replaceChosen(); });
    m_remove = fleet.add({.id = "fleet.remove",
                          .text = tr("&Remove Ship"),
                          .keys = {QKeySequence::Delete},
                          .icon = icon("trash"),
                          .scope = m_ships},
                         [=, this] {
                             const ShipSpec ship = chosen();
                             m_workspace.document.edit(tr("Remove %1").arg(toQString(ship.label())),
                                                       [&](Design& design) { removeShip(design, ship.id); });
                         });
    fleet.add({"fleet.search", tr("&Search the Fleet"), {QKeySequence::Find}}, [this] {
        Q_EMIT wanted();
        m_search->setFocus(Qt::ShortcutFocusReason);
    });

    m_shipActions = {rename, figures, m_duplicate, m_flagship, m_replace, m_remove};
    m_ships->addActions(m_shipActions);
    connect(&m_workspace.selection, &Selection::chosenChanged, this, &FleetPanel::refreshActions);
    connect(&m_workspace.document, &Document::changed, this, &FleetPanel::refreshActions);
    refreshActions();
}

void FleetPanel::add(const ShipSpec& pattern, const QString& description)
{
    ShipId added;
    m_workspace.document.edit(description.arg(toQString(pattern.label())),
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
    addShipEntries(
        menu, m_workspace, [&](const ShipSpec& other) { return !other.lost && other.id != ship; },
        [this, ship](const ShipSpec& successor) {
            m_workspace.document.edit(
                tr("Replace %1 with %2")
                    .arg(Names::ship(m_workspace.design(), ship), toQString(successor.label())),
                [&](Design& design) { replaceShip(design, ship, successor.id); });
        });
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
    for (QAction* action : std::as_const(m_shipActions))
        action->setEnabled(ship != nullptr);
    m_flagship->setChecked(ship && ship->flagship);
    m_replace->setEnabled(ship && namedShips(m_workspace.design()).contains(ship->id));
    refreshLostButton();
}

} // namespace echelon
