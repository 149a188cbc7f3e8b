#include "widgets/enemies/enemy_dialog.h"

#include "core/catalog/factions.h"
#include "core/io/name_limit.h"
#include "core/saves/campaign_import.h"
#include "core/saves/saves.h"
#include "core/sim/enemy_fleet.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/enemies/enemy_text.h"
#include "widgets/game/game_link.h"
#include "widgets/game/hull_browser.h"
#include "widgets/style/controls.h"
#include "widgets/style/number_field.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace echelon {
namespace {

using EnemyEntries = std::vector<EnemyList::Entry>;

EnemyList::Entry entryOf(const EnemyFleet& enemy)
{
    return {.name = enemy.name, .dp = EnemyText::dp(enemy.ships), .make = [enemy] { return enemy; }};
}

/// By faction, and within it the largest first.
EnemyEntries entriesOfSave(const QString& save, const std::shared_ptr<const Catalog>& catalog,
                           const Task& task)
{
    std::vector<SavedFleet> fleets = readSavedFleets(save, task.loadProgress()).fleets;
    std::ranges::stable_sort(fleets, std::greater(),
                             [](const SavedFleet& fleet) { return fleet.members.size(); });
    EnemyEntries entries;
    for (const SavedFleet& fleet : fleets) {
        if (task.isStopped())
            break;
        const std::string* known = findById(catalog->factionNames, fleet.factionId);
        const QString faction = toQString(known ? *known : fleet.factionId);
        const QString name = shownName(fleet.name);
        entries.push_back({name, faction, toQString(fleet.system), EnemyText::dp(shipsOf(fleet, *catalog)),
                           [fleet, catalog, title = QStringLiteral("%1 (%2)").arg(name, faction)] {
                               return EnemyFleet{title, shipsOf(fleet, *catalog)};
                           }});
    }
    std::ranges::stable_sort(entries, {},
                             [](const EnemyList::Entry& entry) { return entry.faction.toLower(); });
    return entries;
}

} // namespace

AskForEnemy EnemyDialog::asker(const Workspace& workspace, GameLink& link, QWidget& window)
{
    return [&workspace, &link, &window](const QString& accept) {
        EnemyDialog dialog(workspace, link, accept, window);
        return dialog.exec() == Accepted ? std::move(dialog.m_chosen) : std::nullopt;
    };
}

EnemyDialog::EnemyDialog(const Workspace& workspace, GameLink& link, const QString& accept, QWidget& window)
    : QDialog(&window)
    , m_workspace(workspace)
    , m_link(link)
    , m_list(new EnemyList)
    , m_dp(new NumberField({1, maxFactionFleetDp}, 0))
    , m_saves(new QComboBox)
    , m_title(plainLabel({}))
    , m_ships(new QListWidget)
    , m_reroll(new QPushButton(tr("Other &Ships")))
    , m_accept(new QPushButton(accept))
{
    setWindowTitle(tr("Choose an Enemy"));
    m_dp->setAccessibleName(tr("Size of the enemy's fleet"));
    m_dp->setUnit(tr("DP"));
    m_dp->setSingleStep(20);
    const double ownDp = EnemyText::dpOf(fleetAsEnemies(workspace.design()));
    m_dp->setValue(ownDp > 0 ? ownDp : defaultBudget);
    m_reroll->setToolTip(asToolTip(tr("Draws another fleet of the same faction and size.")));
    m_saves->setAccessibleName(tr("Save"));
    m_saves->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_title->setWordWrap(true);
    m_ships->setAccessibleName(tr("The enemy's ships"));
    m_ships->setSelectionMode(QAbstractItemView::NoSelection);
    m_ships->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ships->setIconSize({28, 28});
    layOut();

    connect(m_list, &EnemyList::currentItemChanged, this, &EnemyDialog::showChosen);
    connect(m_list, &EnemyList::itemDoubleClicked, m_accept, &QPushButton::click);
    connect(m_dp, &NumberField::valueChanged, this, &EnemyDialog::showChosen);
    connect(m_reroll, &QPushButton::clicked, this, [this] {
        ++m_seed;
        showChosen();
    });
    connect(m_saves, &QComboBox::activated, this, &EnemyDialog::listSavedFleets);
    connect(&link, &GameLink::catalogChanged, this, &EnemyDialog::listFactions);
    connect(&link, &GameLink::catalogChanged, this, &EnemyDialog::listVariants);
    connect(&link, &GameLink::catalogChanged, this, &EnemyDialog::listSavedFleets);

    EnemyEntries builtIn;
    std::ranges::transform(builtInEnemies(), std::back_inserter(builtIn), entryOf);
    m_list->fill(EnemyList::Section::BuiltIn, tr("Built in"), std::move(builtIn));
    if (link.install())
        link.requireCatalog();
    listSaves();
    listFactions();
    listVariants();
    listSavedFleets();
    showChosen();
    resize(QSize(920, 620).boundedTo(window.size() * 0.92));
}

void EnemyDialog::layOut()
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name, faction, system or hull"));
    search->setAccessibleName(tr("Search the enemies"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_list, &EnemyList::search);

    auto* design = new QPushButton(tr("Another &Design…"));
    auto* hulls = new QPushButton(tr("Mix &Hulls…"));
    connect(design, &QPushButton::clicked, this, &EnemyDialog::openDesign);
    connect(hulls, &QPushButton::clicked, this, &EnemyDialog::pickHulls);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->setFocusProxy(nullptr); // With one, Tab skips the button that the box was made with.
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* chosen = new QVBoxLayout;
    chosen->addWidget(m_title);
    chosen->addWidget(m_ships, 1);
    chosen->addLayout(rowOf({m_dp, m_reroll}));
    auto* grid = new QGridLayout(this);
    grid->addWidget(search, 0, 0);
    grid->addWidget(m_saves, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addLayout(chosen, 0, 2, 2, 1);
    QHBoxLayout* bottom = rowOf({design, hulls, nullptr, buttons});
    bottom->setSpacing(6);
    grid->addLayout(bottom, 2, 0, 1, 3);
    for (const int column : {0, 1, 2})
        grid->setColumnStretch(column, 1);
    hulls->setVisible(m_link.install().has_value());
    m_accept->setDefault(true);
    search->setFocus();
}

/// The newest save of the design's own character comes up first.
void EnemyDialog::listSaves()
{
    std::optional<int> own;
    for (const SaveInfo& save :
         m_link.install() ? echelon::listSaves(*m_link.install()).saves : std::vector<SaveInfo>()) {
        if (!own && save.characterName == toQString(m_workspace.design().campaign.playerName))
            own = m_saves->count();
        m_saves->addItem(QStringLiteral("%1, %2").arg(save.characterName,
                                                      QLocale().toString(save.saved, QLocale::ShortFormat)),
                         save.folder);
    }
    m_saves->setCurrentIndex(own.value_or(0));
    m_saves->setVisible(m_saves->count() > 0);
}

void EnemyDialog::listFactions()
{
    const std::shared_ptr<const Catalog> catalog = m_link.catalog();
    EnemyEntries entries;
    for (const auto& known : catalog->factions) {
        const Faction& faction = known.second;
        entries.push_back({.name = shownName(faction.name), .make = [this, catalog, &faction] {
                               return EnemyFleet{
                                   shownName(faction.name),
                                   factionFleet(*catalog, faction, qRound(m_dp->value()), m_seed)};
                           }});
    }
    std::ranges::sort(entries, {}, [](const EnemyList::Entry& entry) { return entry.name.toLower(); });
    const QString heading =
        m_link.install() ? tr("Factions") : tr("Factions: set Game → Game Folders to fight the game's own");
    m_list->fill(EnemyList::Section::Factions, heading, std::move(entries));
}

void EnemyDialog::listVariants()
{
    const std::shared_ptr<const Catalog> catalog = m_link.catalog();
    EnemyEntries entries;
    for (const auto& known : catalog->variants) {
        const StockVariant& variant = known.second;
        const CatalogHull* hull = catalog->hull(variant.hullId);
        if (!hull || !hull->joinsFleets())
            continue;
        const QString name =
            shownName(hull->label()) + u' ' + shownName(variant.name.empty() ? variant.id : variant.name);
        entries.push_back({.name = name, .make = [this, catalog, &variant, name] {
                               return EnemyFleet{name, variantFleet(*catalog, variant, m_dp->value())};
                           }});
    }
    std::ranges::sort(entries, {}, [](const EnemyList::Entry& entry) { return entry.name.toLower(); });
    const QString heading = entries.empty() ? QString() : tr("Fleets of one variant");
    m_list->fill(EnemyList::Section::Variants, heading, std::move(entries));
}

void EnemyDialog::listSavedFleets()
{
    if (m_saves->count() == 0)
        return;
    m_list->fill(EnemyList::Section::Save, tr("Reading the fleets in the save…"));
    if (m_link.catalog()->hulls.empty())
        return; // It is asked again once they are read.
    m_job.start([save = m_saves->currentData().toString(),
                 catalog = m_link.catalog()](const Task& task) { return entriesOfSave(save, catalog, task); },
                [this](EnemyEntries entries) {
                    const QString heading = tr("Fleets in the save: %1").arg(entries.size());
                    m_list->fill(EnemyList::Section::Save, heading, std::move(entries));
                },
                [this](const QString& cause) {
                    m_list->fill(EnemyList::Section::Save, tr("The save cannot be read. %1").arg(cause));
                });
}

void EnemyDialog::openDesign()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Fight Another Design"),
                                                      QFileInfo(m_workspace.document.path()).path(),
                                                      tr("Designs (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    try {
        offerOwn({QFileInfo(path).baseName(), fleetAsEnemies(loadDesign(path).design)});
        m_accept->click();
    } catch (const FileError& error) {
        showError(this, tr("The design could not be opened."), error.message().text());
    }
}

void EnemyDialog::pickHulls()
{
    EnemyFleet picked{.name = tr("Mixed hulls")};
    HullBrowser browser(m_link, m_workspace.art, this);
    browser.setAddText(tr("&Add to Enemy"));
    connect(&browser, &HullBrowser::shipWanted, this, [&](const ShipSpec& ship) {
        picked.ships.push_back(ship);
        offerOwn(picked);
    });
    browser.exec();
}

void EnemyDialog::offerOwn(const EnemyFleet& enemy)
{
    m_list->fill(EnemyList::Section::Own, tr("Your own"), {entryOf(enemy)});
    m_list->chooseFirstOf(EnemyList::Section::Own);
    m_accept->setFocus();
}

void EnemyDialog::showChosen()
{
    m_chosen = m_list->chosen();
    const bool isFaction = m_list->isChosenIn(EnemyList::Section::Factions);
    m_dp->setEnabled(isFaction || m_list->isChosenIn(EnemyList::Section::Variants));
    m_reroll->setEnabled(isFaction);
    m_accept->setEnabled(m_chosen && !m_chosen->ships.empty() && m_chosen->ships.size() <= maxHostiles);
    m_ships->clear();
    if (!m_chosen)
        return m_title->setText(tr("Choose an enemy in the list."));
    m_title->setText(m_accept->isEnabled()
                         ? EnemyText::title(*m_chosen)
                         : tr("An enemy needs from 1 to %L1 ships that deploy.").arg(maxHostiles));

    std::map<QString, int> counts;
    for (const ShipSpec& ship : m_chosen->ships)
        ++counts[Names::hull(ship)];
    for (const ShipSpec& ship : m_chosen->ships) {
        if (const int count = std::exchange(counts[Names::hull(ship)], 0); count > 0) {
            new QListWidgetItem(m_workspace.art.shipIcon(ship, theme::onPanel(theme::danger)),
                                tr("%1 × %2").arg(QString::number(count), Names::hull(ship)), m_ships);
        }
    }
}

} // namespace echelon
