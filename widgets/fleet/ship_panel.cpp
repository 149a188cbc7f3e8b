#include "widgets/fleet/ship_panel.h"

#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/hull_fields.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"

#include <QLabel>
#include <QScrollArea>

namespace echelon {

ShipPanel::ShipPanel(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent)
    , m_workspace(workspace)
    , m_name(plainLabel({}))
    , m_form(new BoundForm<ShipSpec>(std::bind_front(&ShipPanel::editShip, this)))
{
    QLabel* hint = plainLabel(tr("Choose a ship to edit its figures and weapons."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    addWidget(hint);

    QFont bold = m_name->font();
    bold.setBold(true);
    m_name->setFont(bold);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* form = new QWidget;
    QVBoxLayout* layout = panelLayout(form);
    layout->addWidget(m_name);
    HullFields::addTo(*m_form);
    layout->addWidget(m_form);
    layout->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus); // It follows the focus through its fields.
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    addWidget(scroller);

    connect(&workspace.document, &Document::changed, this, &ShipPanel::refresh);
    connect(&workspace.selection, &Selection::chosenChanged, this, &ShipPanel::refresh);
}

void ShipPanel::editShip(const QString& field, const std::function<void(ShipSpec&)>& change)
{
    const ShipSpec* ship = m_workspace.selection.ship();
    if (!ship)
        return;
    const ShipId id = ship->id;
    m_workspace.document.edit(
        tr("Edit %1").arg(toQString(ship->label())), [&](Design& design) { change(*design.ship(id)); },
        field.isEmpty() ? field : field + toQString(id));
}

void ShipPanel::refresh()
{
    const ShipSpec* ship = m_workspace.selection.ship();
    setCurrentIndex(ship ? 1 : 0);
    if (!ship)
        return;
    m_name->setText(toQString(ship->label()));
    m_form->display(*ship);
}

} // namespace echelon
