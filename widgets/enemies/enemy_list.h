#pragma once

#include "core/io/built_in.h"

#include <QTreeWidget>

namespace echelon {

/// Enemies under a heading for each place that they come from. All are in one list, so any is one click away.
class EnemyList : public QTreeWidget {
    Q_OBJECT

public:
    /// In the order shown.
    enum class Section : std::uint8_t { Own, Factions, Save, BuiltIn, Variants };

    struct Entry {
        QString name;
        QString faction;
        QString system;
        QString dp;
        /// A save has hundreds of fleets, so the ships are made only for the one that is chosen.
        std::function<EnemyFleet()> make;
    };

    EnemyList();

    /// Replaces a section. One without a heading is hidden.
    void fill(Section section, const QString& heading, std::vector<Entry> entries = {});
    void chooseFirstOf(Section section);
    /// Leaves the entries that hold every word.
    void search(const QString& text);
    std::optional<EnemyFleet> chosen() const;
    bool isChosenIn(Section section) const;

private:
    void hideUnmatched();

    std::map<const QTreeWidgetItem*, std::vector<Entry>> m_entries; ///< By heading.
    QStringList m_words;
};

} // namespace echelon
