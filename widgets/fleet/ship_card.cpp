#include "widgets/fleet/ship_card.h"

#include "widgets/fleet/arcs_view.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace echelon {
namespace {

constexpr int weaponsOfFactRole = Qt::UserRole;

QTreeWidgetItem* factItem(const ShipFact& fact)
{
    auto* item = new QTreeWidgetItem({fact.name, fact.value});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setData(0, weaponsOfFactRole, QVariant::fromValue(fact.weapons));
    item->setData(0, Qt::AccessibleDescriptionRole, fact.detail);
    for (const int column : {0, 1})
        item->setToolTip(column, asToolTip((fact.name + u'\n' + fact.detail).trimmed()));
    if (fact.needsNotice)
        item->setForeground(1, theme::onPanel(theme::command));
    return item;
}

} // namespace

ShipCard::ShipCard(const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this))
    , m_arcs(new ArcsView(art))
    , m_facts(new QTreeWidget)
{
    m_facts->setAccessibleName(tr("Ship figures"));
    m_facts->setColumnCount(2);
    m_facts->setHeaderHidden(true);
    m_facts->header()->setStretchLastSection(false);
    m_facts->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_facts->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_facts->setRootIsDecorated(false);
    m_facts->setUniformRowHeights(true);
    m_facts->setMouseTracking(true);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_facts->setMinimumSize(150, 60);
    const auto highlight = [this](const QTreeWidgetItem* item) {
        m_arcs->highlight(item ? item->data(0, weaponsOfFactRole).value<std::vector<int>>()
                               : std::vector<int>());
    };
    connect(m_facts, &QTreeWidget::itemEntered, this, highlight);
    connect(m_facts, &QTreeWidget::currentItemChanged, this, highlight);

    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    m_layout->addWidget(m_arcs, 4);
    m_layout->addWidget(m_facts, 5);
}

void ShipCard::showShip(const ShipSpec& ship)
{
    if (ship == m_ship)
        return;
    m_ship = ship;
    m_arcs->showShip(ship);
    listFacts();
}

void ShipCard::listFacts()
{
    const int scrolled = m_facts->verticalScrollBar()->value();
    m_facts->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const ShipFacts& section : ShipText::card(m_ship)) {
        auto* heading = new QTreeWidgetItem(m_facts, {section.title});
        heading->setFont(0, bold);
        heading->setForeground(0, theme::onPanel(theme::accent));
        heading->setFlags(Qt::ItemIsEnabled);
        for (const ShipFact& fact : section.facts)
            m_facts->addTopLevelItem(factItem(fact));
    }
    m_facts->verticalScrollBar()->setValue(scrolled);
}

void ShipCard::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int sideBySideFrom = 420; // px
    m_layout->setDirection(width() < sideBySideFrom ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void ShipCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_facts->topLevelItemCount() > 0)
        listFacts();
    QWidget::changeEvent(event);
}

void ShipCard::leaveEvent(QEvent* /*event*/)
{
    m_arcs->highlight({});
}

} // namespace echelon
