#include "widgets/tuning/limits_page.h"

#include "core/base/find.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableWidget>

namespace echelon {
namespace {

void paintPin(QPainter& painter, const QRectF& tile)
{
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(tile, 5, 5);
    const QPointF head(tile.right() - 9, tile.center().y() - 5);
    painter.drawLine(head, head + QPointF(-6, 11));
    painter.setBrush(theme::danger);
    painter.drawEllipse(head, 4, 4);
}

} // namespace

/// The whole item is its check box.
class ClickToCheck : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        if (event->type() == QEvent::KeyPress)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        const bool isChecked = index.data(Qt::CheckStateRole) == Qt::Checked;
        return event->type() == QEvent::MouseButtonRelease &&
               model->setData(index, isChecked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

/// Draws a cell as the grid does.
class LimitsPage::PinDelegate : public ClickToCheck {
public:
    explicit PinDelegate(LimitsPage& page)
        : ClickToCheck(&page)
        , m_page(page)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Cell cell{index.row(), index.column()};
        const Wing& wing = m_page.m_design.wings[m_page.wing()];
        const QRectF tile = QRectF(option.rect).adjusted(2, 2, -2, -2);
        painter->save();
        painter->fillRect(option.rect, option.state & QStyle::State_HasFocus ? theme::rule : theme::space);
        painter->setRenderHint(QPainter::Antialiasing);
        paintWingCell(*painter, tile, m_page.m_design, wing, cell, m_page.m_art);
        if (index.data(Qt::CheckStateRole) == Qt::Checked)
            paintPin(*painter, tile);
        painter->restore();
    }

private:
    const LimitsPage& m_page;
};

LimitsPage::LimitsPage(Design& design, TuningOptions& options, const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_design(design)
    , m_options(options)
    , m_art(art)
    , m_ships(new QListWidget)
    , m_wings(new QTabBar)
    , m_grid(new QTableWidget(gridSize, gridSize))
{
    m_wings->setAccessibleName(tr("Wing to pin cells in"));
    m_wings->setExpanding(false);
    m_wings->setElideMode(Qt::ElideRight);
    for (const WingIndex used : design.usedWings())
        m_wings->setTabData(m_wings->addTab(asMenuText(Names::wing(design, used))), used);
    connect(m_wings, &QTabBar::currentChanged, this, &LimitsPage::showWing);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(createModes(), 0, 0, 1, 2);
    layout->addWidget(plainLabel(tr("Pinned ships keep their cells in every wing:")), 1, 0);
    createShipList();
    layout->addWidget(m_ships, 2, 0, 2, 1);
    layout->addWidget(plainLabel(tr("Click a cell to pin it. It keeps what it holds, or stays empty:")), 1,
                      1);
    layout->addWidget(m_wings, 2, 1);
    createGrid();
    layout->addWidget(m_grid, 3, 1);
    layout->setColumnStretch(1, 1);
    layout->setHorizontalSpacing(16);
    showWing();
}

QComboBox* LimitsPage::createModes()
{
    auto* modes = new QComboBox;
    modes->setAccessibleName(tr("What the tuner may change"));
    modes->addItem(tr("Swaps only: ships of one size and role trade cells, and every wing keeps its shape"),
                   false);
    modes->addItem(
        tr("Free: a quarter of the slots may also move by one cell, and the spacing may change by a quarter"),
        true);
    modes->setCurrentIndex(modes->findData(m_options.isFree));
    connect(modes, &QComboBox::currentIndexChanged, this,
            [this, modes] { m_options.isFree = modes->currentData().toBool(); });
    return modes;
}

void LimitsPage::createShipList()
{
    m_ships->setAccessibleName(tr("Pinned ships"));
    m_ships->setItemDelegate(new ClickToCheck(m_ships));
    m_ships->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ShipSpec& ship : m_design.fleet) {
        if (std::ranges::none_of(m_design.wings, [&](const Wing& any) { return any.slotOf(ship.id); }))
            continue;
        auto* item =
            new QListWidgetItem(m_art.shipIcon(ship, theme::unsteered), Names::ship(m_design, ship), m_ships);
        item->setData(Qt::UserRole, toQString(ship.id));
    }
    connect(m_ships, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        pinShip(m_design, item->data(Qt::UserRole).toString().toStdString(),
                item->checkState() == Qt::Checked);
        showPins();
    });
}

void LimitsPage::createGrid()
{
    m_grid->setAccessibleName(tr("Pinned cells"));
    m_grid->setItemDelegate(new PinDelegate(*this));
    m_grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_grid->setSelectionMode(QAbstractItemView::NoSelection);
    m_grid->setTabKeyNavigation(false);
    m_grid->setShowGrid(false);
    for (QHeaderView* header : {m_grid->horizontalHeader(), m_grid->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->hide();
    }
    connect(m_grid, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        pinCell({item->row(), item->column()}, item->checkState() == Qt::Checked);
    });
}

WingIndex LimitsPage::wing() const
{
    return m_wings->tabData(m_wings->currentIndex()).toInt();
}

void LimitsPage::pinCell(Cell cell, bool isPinned)
{
    std::erase(m_options.keptEmpty, WingCell{wing(), cell});
    if (Slot* slot = findBy(m_design.wings[wing()].slots, &Slot::cell, cell))
        slot->isPinned = isPinned;
    else if (isPinned)
        m_options.keptEmpty.push_back({wing(), cell});
    showPins();
}

void LimitsPage::showWing()
{
    for (const QSignalBlocker blocker(m_grid); const Cell cell : allCells) {
        const Slot* slot = m_design.wings[wing()].slotAt(cell);
        auto* item = new QTableWidgetItem(slot ? Names::occupant(m_design, slot->occupant) : Names::of(cell));
        if (slot)
            item->setToolTip(asToolTip(Explanations::of(*slot)));
        m_grid->setItem(cell.row, cell.col, item);
    }
    showPins();
}

void LimitsPage::showPins()
{
    const QSignalBlocker quietGrid(m_grid);
    const QSignalBlocker quietShips(m_ships);
    for (const Cell cell : allCells) {
        const Slot* slot = m_design.wings[wing()].slotAt(cell);
        const bool isPinned = slot ? slot->isPinned : contains(m_options.keptEmpty, WingCell{wing(), cell});
        m_grid->item(cell.row, cell.col)->setCheckState(isPinned ? Qt::Checked : Qt::Unchecked);
    }
    for (int row = 0; row < m_ships->count(); ++row) {
        const ShipId ship = m_ships->item(row)->data(Qt::UserRole).toString().toStdString();
        const auto hasSlot = [&](bool isPinned) {
            return std::ranges::any_of(m_design.wings, [&](const Wing& any) {
                const Slot* slot = any.slotOf(ship);
                return slot && slot->isPinned == isPinned;
            });
        };
        const Qt::CheckState pinned = hasSlot(false) ? Qt::PartiallyChecked : Qt::Checked;
        m_ships->item(row)->setCheckState(hasSlot(true) ? pinned : Qt::Unchecked);
    }
}

} // namespace echelon
