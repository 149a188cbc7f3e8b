#include "widgets/fleet/ship_panel.h"

#include "core/model/ship_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/hull_fields.h"
#include "widgets/fleet/ship_card.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/role_marks.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace echelon {

ShipPanel::ShipPanel(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent)
    , m_workspace(workspace)
    , m_name(plainLabel({}))
    , m_about(plainLabel({}))
    , m_role(new QComboBox)
    , m_edit(new QToolButton)
    , m_body(new QStackedWidget)
    , m_card(new ShipCard(workspace.art))
    , m_form(new BoundForm<ShipSpec>(std::bind_front(&ShipPanel::editShip, this)))
{
    QLabel* hint = plainLabel(tr("Choose a ship to see its weapons and figures."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    addWidget(hint);
    addWidget(createShipPage());
    createActions();

    connect(&workspace.document, &Document::changed, this, &ShipPanel::refresh);
    connect(&workspace.selection, &Selection::chosenChanged, this, &ShipPanel::refresh);
}

QWidget* ShipPanel::createShipPage()
{
    QFont title = m_name->font();
    title.setBold(true);
    title.setPointSizeF(title.pointSizeF() * 1.3);
    m_name->setFont(title);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_about->setAccessibleName(tr("About the ship"));
    m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_about->setForegroundRole(QPalette::PlaceholderText);

    m_role->setAccessibleName(tr("Combat role"));
    m_role->setToolTip(tr("What the ship is for. Shapes, suggestions and shared codes place it by this."));
    for (const CombatRole role : allOf<CombatRole>()) {
        m_role->addItem(roleIcon(role), Names::of(role));
        m_role->setItemData(m_role->count() - 1, ShipText::explain(role), Qt::ToolTipRole);
    }
    connect(m_role, &QComboBox::activated, this, [this](int index) {
        editShip({}, [index](ShipSpec& ship) { chooseRole(ship, static_cast<CombatRole>(index)); });
    });

    m_edit->setText(tr("Edit"));
    m_edit->setToolTip(tr("Change the ship's figures and weapons"));
    m_edit->setCheckable(true);
    connect(m_edit, &QToolButton::toggled, this, &ShipPanel::refresh);

    m_form->addText(tr("Ship name"), &ShipSpec::name);
    HullFields::addTo(*m_form);
    auto* fields = new QWidget;
    QVBoxLayout* column = panelLayout(fields);
    column->addWidget(m_form);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus); // It follows the focus through its fields.
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    m_body->addWidget(m_card);
    m_body->addWidget(scroller);

    auto* page = new QWidget;
    QVBoxLayout* layout = panelLayout(page);
    QHBoxLayout* heading = rowOf({m_name, m_role, m_edit});
    heading->setStretch(0, 1);
    layout->addLayout(heading);
    layout->addWidget(m_about);
    layout->addWidget(m_body, 1);
    return page;
}

void ShipPanel::createActions()
{
    const auto showAs = [this](bool isEditing) {
        return [this, isEditing] {
            m_workspace.showPanel("ship");
            m_edit->setChecked(isEditing);
        };
    };
    MenuSection section = m_workspace.actions.section(Menu::Fleet);
    section.add({"fleet.card", tr("Show Ship &Card"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}}, showAs(false));
    section.add({"fleet.figures", tr("&Edit Figures and Weapons"), {Qt::CTRL | Qt::Key_I}}, showAs(true));
}

void ShipPanel::editShip(const QString& field, const std::function<void(ShipSpec&)>& change)
{
    const ShipSpec* ship = m_workspace.selection.ship();
    if (!ship)
        return;
    const ShipId id = ship->id;
    m_workspace.document.edit(
        tr("Edit %1").arg(Names::ship(m_workspace.design(), id)),
        [&](Design& design) { change(*design.ship(id)); }, field.isEmpty() ? field : field + toQString(id));
}

void ShipPanel::refresh()
{
    const ShipSpec* ship = m_workspace.selection.ship();
    setCurrentIndex(ship ? 1 : 0);
    if (!ship || !isVisible())
        return;
    m_name->setText(Names::ship(m_workspace.design(), *ship));
    QStringList about =
        QStringList{ShipText::summary(*ship), ShipText::officer(*ship)} + ShipText::caveats(*ship);
    about.removeAll(QString());
    m_about->setText(about.join(u'\n'));
    m_role->setCurrentIndex(static_cast<int>(combatRoleOf(*ship)));
    m_body->setCurrentIndex(m_edit->isChecked() ? 1 : 0);
    if (m_edit->isChecked())
        m_form->display(*ship);
    else
        m_card->showShip(*ship);
}

} // namespace echelon
