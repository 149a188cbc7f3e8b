#include "widgets/game/hull_browser.h"

#include "core/catalog/outfitting.h"
#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/game/game_link.h"
#include "widgets/game/hull_model.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace echelon {
namespace {

constexpr QSize portraitSize(220, 220);

QString figuresText(const ShipSpec& ship)
{
    QStringList lines{HullBrowser::tr("%1 DP").arg(Names::whole(ship.dp))};
    for (const Figure figure : {Figure::MaxSpeed, Figure::Acceleration, Figure::MaxTurnRate}) {
        lines << HullBrowser::tr("%1: %2 %3")
                     .arg(Names::of(figure), QLocale().toString(ship.figures.*figureFields[figure].member),
                          Names::unit(figure));
    }
    lines << HullBrowser::tr("Weapons: %1").arg(ship.weapons.size())
          << HullBrowser::tr("Fighter bays: %1").arg(ship.fighterWings.size());
    return lines.join(u'\n');
}

} // namespace

HullBrowser::HullBrowser(GameLink& link, const ShipArt& art, QWidget* parent)
    : QDialog(parent)
    , m_link(link)
    , m_art(art)
    , m_model(new HullModel(art, this))
    , m_search(new QLineEdit)
    , m_hulls(new HintedView<QTreeView>([&link] {
        if (!link.catalog()->hulls.empty())
            return tr("No hull matches.");
        return link.job().isRunning() ? tr("Reading the game's hulls…")
                                      : tr("No hulls were found in the game's folders.");
    }))
    , m_portrait(new QLabel)
    , m_variants(new QComboBox)
    , m_figures(plainLabel({}))
    , m_added(plainLabel({}))
    , m_add(new QPushButton(tr("&Add to Fleet")))
{
    setWindowTitle(tr("The Game's Hulls"));
    m_search->setPlaceholderText(tr("Search by name, size, variant or mod"));
    m_search->setAccessibleName(tr("Search the hulls"));
    m_search->setClearButtonEnabled(true);
    m_variants->setAccessibleName(tr("Variant"));
    m_hulls->setAccessibleName(tr("Hulls"));
    m_hulls->setModel(m_model);
    layOut();

    connect(m_search, &QLineEdit::textChanged, this, &HullBrowser::search);
    connect(&link, &GameLink::catalogChanged, this, &HullBrowser::search);
    connect(m_hulls->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HullBrowser::listVariants);
    connect(m_hulls, &QTreeView::doubleClicked, this, &HullBrowser::add);
    connect(m_variants, &QComboBox::currentIndexChanged, this, &HullBrowser::showShip);
    connect(m_add, &QPushButton::clicked, this, &HullBrowser::add);
    search();
}

void HullBrowser::setAddText(const QString& text)
{
    m_add->setText(text);
}

void HullBrowser::layOut()
{
    m_hulls->setRootIsDecorated(false);
    m_hulls->setUniformRowHeights(true);
    m_hulls->setIconSize({36, 36});
    m_hulls->setColumnWidth(HullModel::NameColumn, 220);
    m_hulls->setColumnWidth(HullModel::DesignationColumn, 150);
    m_portrait->setFixedSize(portraitSize);
    m_variants->setFixedWidth(portraitSize.width());
    m_added->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_add, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_hulls, 1, 0, 3, 1);
    grid->addWidget(m_portrait, 1, 1);
    grid->addWidget(m_variants, 2, 1);
    grid->addWidget(m_figures, 3, 1, Qt::AlignTop);
    grid->addWidget(m_added, 4, 0);
    grid->addWidget(buttons, 4, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    m_add->setDefault(true);
    buttons->setFocusProxy(nullptr); // With one, Tab skips the button that the box was made with.
    resize(900, 560);
}

void HullBrowser::keyPressEvent(QKeyEvent* event)
{
    // The arrows choose among the matches without leaving the search.
    if (m_search->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        const QModelIndex next =
            m_model->index(m_hulls->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1), 0);
        if (next.isValid())
            m_hulls->setCurrentIndex(next);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void HullBrowser::search()
{
    m_model->show(m_link.catalog(), m_search->text());
    m_hulls->setCurrentIndex(m_model->index(0, 0));
    listVariants();
}

void HullBrowser::listVariants()
{
    const CatalogHull* hull = m_model->hullAt(m_hulls->currentIndex());
    m_variants->clear();
    m_variants->setEnabled(hull != nullptr);
    m_add->setEnabled(hull != nullptr);
    if (!hull)
        return;
    for (const StockVariant* variant : m_link.catalog()->variantsOf(*hull))
        m_variants->addItem(shownName(variant->name.empty() ? variant->id : variant->name),
                            toQString(variant->id));
    m_variants->addItem(tr("Bare hull"));
}

std::optional<ShipSpec> HullBrowser::chosenShip() const
{
    const CatalogHull* hull = m_model->hullAt(m_hulls->currentIndex());
    if (!hull)
        return std::nullopt;
    const Catalog& catalog = *m_link.catalog();
    const StockVariant* variant =
        findById(catalog.variants, m_variants->currentData().toString().toStdString());
    return outfitShip(catalog, *hull, variant ? variant->fitting : Fitting());
}

void HullBrowser::showShip()
{
    const std::optional<ShipSpec> ship = chosenShip();
    m_figures->setText(ship ? figuresText(*ship) : QString());
    m_portrait->setPixmap(ship ? m_art.shipIcon(*ship, theme::faint).pixmap(portraitSize, devicePixelRatioF())
                               : QPixmap());
}

void HullBrowser::add()
{
    if (const std::optional<ShipSpec> ship = chosenShip()) {
        Q_EMIT shipWanted(*ship);
        m_added->setText(tr("Added %1 (%2).").arg(shownName(ship->label()), m_variants->currentText()));
    }
}

} // namespace echelon
