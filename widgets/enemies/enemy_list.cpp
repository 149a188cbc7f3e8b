#include "widgets/enemies/enemy_list.h"

#include "widgets/style/theme.h"

#include <QHeaderView>

namespace echelon {

EnemyList::EnemyList()
{
    constexpr int systemColumn = 2;
    constexpr int dpColumn = 3;

    setAccessibleName(tr("Enemies"));
    setHeaderLabels({tr("Name"), tr("Faction"), tr("System"), tr("DP")});
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setDefaultSectionSize(theme::widthOfLetters(19));
    header()->resizeSection(systemColumn, theme::widthOfLetters(27));
    header()->resizeSection(dpColumn, theme::widthOfLetters(7));

    QFont bold = font();
    bold.setBold(true);
    for (int section = 0; section <= static_cast<int>(Section::Variants); ++section) {
        auto* heading = new QTreeWidgetItem(this);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFont(0, bold);
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
        heading->setHidden(true);
    }
}

void EnemyList::fill(Section section, const QString& heading, std::vector<Entry> entries)
{
    QTreeWidgetItem* top = topLevelItem(static_cast<int>(section));
    if (isChosenIn(section))
        setCurrentItem(nullptr);
    qDeleteAll(top->takeChildren());
    top->setText(0, heading);
    top->setHidden(heading.isEmpty());
    QList<QTreeWidgetItem*> items;
    for (const Entry& entry : entries)
        items << new QTreeWidgetItem({entry.name, entry.faction, entry.system, entry.dp});
    m_entries[top] = std::move(entries);
    top->addChildren(items);
    hideUnmatched();
}

void EnemyList::chooseFirstOf(Section section)
{
    setCurrentItem(topLevelItem(static_cast<int>(section))->child(0));
}

void EnemyList::search(const QString& text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    hideUnmatched();
    if (!m_words.isEmpty())
        setCurrentItem(*QTreeWidgetItemIterator(this, QTreeWidgetItemIterator::NotHidden |
                                                          QTreeWidgetItemIterator::Selectable));
}

void EnemyList::hideUnmatched()
{
    for (const auto& [heading, entries] : m_entries) {
        for (int row = 0; row < heading->childCount(); ++row) {
            const Entry& entry = entries[row];
            const QString text = entry.name + u' ' + entry.faction + u' ' + entry.system;
            heading->child(row)->setHidden(std::ranges::any_of(
                m_words, [&](const QString& word) { return !text.contains(word, Qt::CaseInsensitive); }));
        }
    }
}

bool EnemyList::isChosenIn(Section section) const
{
    return currentItem() && currentItem()->parent() == topLevelItem(static_cast<int>(section));
}

std::optional<EnemyFleet> EnemyList::chosen() const
{
    QTreeWidgetItem* item = currentItem();
    if (!item || !item->parent())
        return std::nullopt;
    return m_entries.at(item->parent()).at(item->parent()->indexOfChild(item)).make();
}

} // namespace echelon
