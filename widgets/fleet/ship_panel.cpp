#include "widgets/fleet/ship_panel.h"

#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/fleet/weapon_table.h"
#include "widgets/style/controls.h"
#include "widgets/style/number_field.h"
#include "widgets/style/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace echelon {

ShipPanel::ShipPanel(Workspace& workspace, QWidget* parent)
    : QStackedWidget(parent)
    , m_workspace(workspace)
    , m_name(plainLabel({}))
    , m_size(new QComboBox)
    , m_fighterWings(new NumberField({0, maxFighterWingsPerShip}, 0))
    , m_fighters(new NumberField({1, maxFightersPerWing}, 0))
    , m_weapons(new WeaponTable)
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
    layout->addLayout(createFigures());
    layout->addWidget(m_weapons, 1);

    auto* scroller = new QScrollArea;
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    addWidget(scroller);

    connect(m_weapons, &WeaponTable::edited, this, [this](const std::vector<Weapon>& weapons) {
        editShip({}, [&](ShipSpec& ship) { ship.weapons = weapons; });
    });
    connect(&workspace.document, &Document::changed, this, &ShipPanel::refresh);
    connect(&workspace.selection, &Selection::chosenChanged, this, &ShipPanel::refresh);
}

QFormLayout* ShipPanel::createFigures()
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(2);
    const auto addNumber = [&](const QString& name, NumberField* field,
                               const std::function<void(ShipSpec&, double)>& set) {
        form->addRow(name, field);
        field->setAccessibleName(name);
        connect(field, &NumberField::valueChanged, this,
                [=, this](double value) { editShip(name, [&](ShipSpec& ship) { set(ship, value); }); });
    };

    for (const HullSize size : allOf<HullSize>())
        m_size->addItem(Names::of(size));
    form->addRow(tr("Size"), m_size);
    connect(m_size, &QComboBox::activated, this, [this](int index) {
        editShip({}, [&](ShipSpec& ship) { ship.size = static_cast<HullSize>(index); });
    });

    for (const Figure figure : allOf<Figure>()) {
        m_figures[figure] = new NumberField(figureFields[figure].limits, 2);
        m_figures[figure]->setUnit(Names::unit(figure));
        addNumber(Names::of(figure), m_figures[figure], [figure](ShipSpec& ship, double value) {
            ship.figures.*figureFields[figure].member = value;
        });
    }
    addNumber(tr("Fighter wings"), m_fighterWings,
              [](ShipSpec& ship, double count) { ship.fighterWings.resize(qRound(count)); });
    addNumber(tr("Fighters per wing"), m_fighters, [](ShipSpec& ship, double count) {
        for (FighterWing& wing : ship.fighterWings)
            wing.count = qRound(count);
    });
    return form;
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
    m_size->setCurrentIndex(static_cast<int>(ship->size));
    for (const Figure figure : allOf<Figure>())
        m_figures[figure]->showValue(ship->figures.*figureFields[figure].member);
    m_fighterWings->showValue(static_cast<double>(ship->fighterWings.size()));
    m_fighters->showValue(ship->isCarrier() ? ship->fighterWings.front().count : FighterWing().count);
    m_fighters->setEnabled(ship->isCarrier());
    m_weapons->showWeapons(ship->weapons);
}

} // namespace echelon
