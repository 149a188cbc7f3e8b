#include "widgets/fleet/weapon_table.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/forms/figure_box.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace echelon {
namespace {

constexpr int endlessAmmo = -1;
constexpr double usualReload = 0;

/// Three of these must fit a narrow panel.
FigureBox* narrowBox(const FigureFormat& format)
{
    auto* box = new FigureBox(format);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(QStringLiteral("000000")));
    return box;
}

QToolButton* iconButton(const char* iconName, const QString& text)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    return button;
}

} // namespace

struct WeaponTable::Row {
    QLabel* name = plainLabel({});
    QComboBox* type = new QComboBox;
    FigureBox* range = narrowBox({.limits = weaponRangeLimits, .step = 50});
    FigureBox* ammo = narrowBox({{endlessAmmo, maxAmmo}});
    FigureBox* reload = narrowBox({{usualReload, reloadLimits.most}, 2});
    QCheckBox* pointDefence = new QCheckBox;
    QToolButton* remove = iconButton("remove", tr("Remove this weapon"));

    std::array<QWidget*, 7> widgets() const
    {
        return {name, type, range, ammo, reload, pointDefence, remove};
    }
};

WeaponTable::WeaponTable(QWidget* parent)
    : QWidget(parent)
    , m_grid(new QGridLayout)
    , m_add(iconButton("add", tr("Add a weapon")))
{
    m_grid->setSpacing(2);
    int column = 0;
    for (const QString& heading :
         {tr("Weapon"), tr("Type"), tr("Range"), tr("Ammo"), tr("Reload"), tr("PD", "point defence")})
        m_grid->addWidget(plainLabel(heading), 0, column++);
    m_grid->addWidget(m_add, 0, column);
    m_grid->setColumnStretch(1, 2);
    connect(m_add, &QToolButton::clicked, this, [this] {
        std::vector<Weapon> weapons = m_weapons;
        weapons.emplace_back();
        Q_EMIT edited(weapons);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_grid);
    layout->addStretch();
}

WeaponTable::~WeaponTable() = default;

void WeaponTable::addRow()
{
    const int index = static_cast<int>(m_rows.size());
    const Row& row = m_rows.emplace_back();
    for (const WeaponType type : allOf<WeaponType>())
        row.type->addItem(Names::of(type));
    row.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.type->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.type->setAccessibleName(tr("Weapon type"));
    row.range->setAccessibleName(tr("Range"));
    row.ammo->setAccessibleName(tr("Ammo"));
    row.ammo->setToolTip(tr("-1 for a weapon that never runs out"));
    row.reload->setAccessibleName(tr("Reload"));
    row.reload->setToolTip(tr("Seconds between shots. 0 gives the typical time for its kind."));
    row.pointDefence->setAccessibleName(tr("Point defence"));
    row.pointDefence->setToolTip(tr("Point defence is never held back"));
    int column = 0;
    for (QWidget* widget : row.widgets())
        m_grid->addWidget(widget, index + 1, column++);

    const auto editWeapon = [this, index](const auto& change) {
        if (index >= std::ssize(m_weapons))
            return;
        std::vector<Weapon> weapons = m_weapons;
        change(weapons[index]);
        Q_EMIT edited(weapons);
    };
    connect(row.type, &QComboBox::activated, this, [=](int type) {
        editWeapon([&](Weapon& weapon) { weapon.type = static_cast<WeaponType>(type); });
    });
    connect(row.range, &NumberField::valueChanged, this,
            [=](double range) { editWeapon([&](Weapon& weapon) { weapon.range = range; }); });
    connect(row.ammo, &NumberField::valueChanged, this, [=](double ammo) {
        editWeapon(
            [&](Weapon& weapon) { weapon.ammo = ammo < 0 ? std::nullopt : std::optional(qRound(ammo)); });
    });
    connect(row.reload, &NumberField::valueChanged, this, [=](double seconds) {
        editWeapon([&](Weapon& weapon) {
            weapon.reload =
                seconds == usualReload ? std::nullopt : std::optional(std::max(seconds, reloadLimits.least));
        });
    });
    connect(row.pointDefence, &QCheckBox::clicked, this,
            [=](bool isOn) { editWeapon([&](Weapon& weapon) { weapon.pointDefence = isOn; }); });
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        std::vector<Weapon> weapons = m_weapons;
        weapons.erase(weapons.begin() + index);
        Q_EMIT edited(weapons);
    });
}

void WeaponTable::showWeapons(const std::vector<Weapon>& weapons)
{
    m_weapons = weapons;
    m_add->setEnabled(weapons.size() < maxWeaponsPerShip);
    // Weapons made by hand have no names, and a narrow panel needs that room for their types.
    const bool hasNames =
        std::ranges::any_of(weapons, [](const Weapon& weapon) { return !weapon.name.empty(); });
    m_grid->itemAtPosition(0, 0)->widget()->setVisible(hasNames);
    m_grid->setColumnStretch(0, hasNames ? 3 : 0);
    while (m_rows.size() < weapons.size())
        addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        for (QWidget* widget : row.widgets())
            widget->setVisible(index < m_weapons.size());
        if (index >= m_weapons.size())
            continue;
        const Weapon& weapon = m_weapons[index];
        row.type->setCurrentIndex(static_cast<int>(weapon.type));
        row.range->showFigure(weapon.range);
        row.ammo->setSpecialValueText(weapon.ammo ? QString() : QStringLiteral("∞"));
        row.ammo->showFigure(weapon.ammo.value_or(endlessAmmo));
        row.name->setText(shownName(weapon.name));
        row.name->setToolTip(asToolTip(row.name->text()));
        row.reload->setSpecialValueText(weapon.reload ? QString() : tr("%L1 s").arg(reloadOf(weapon)));
        row.reload->showFigure(weapon.reload.value_or(usualReload));
        row.pointDefence->setChecked(weapon.pointDefence);
    }
    layout()->activate();
}

} // namespace echelon
