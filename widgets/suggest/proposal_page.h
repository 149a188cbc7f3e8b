#pragma once

#include "core/planning/suggest.h"

#include <QWidget>

#include <memory>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace echelon {

class ShipArt;
class WingPicture;

/// Shows the suggested wings with their figures and reasons, and lets the player tick what to take.
class ProposalPage : public QWidget {
    Q_OBJECT

public:
    /// The suggestion must have wings, and be for `given`, which must outlive the page.
    ProposalPage(const Design& given, Suggestion suggestion, const ShipArt& art, QWidget* parent = nullptr);

    const Suggestion& suggestion() const { return *m_suggestion; }
    Acceptance acceptance() const;

private:
    void createList(const ShipArt& art);
    /// In the switches between an extra wing and those before it. One that adds any starts unticked.
    int addedHits(WingIndex wing) const;
    QLayout* createDetails();
    void showWing();
    void retarget(WingIndex target);
    void labelWings();

    const Design& m_given;
    std::shared_ptr<const Suggestion> m_suggestion;
    std::vector<WingIndex> m_targets; ///< For each suggested wing, where it goes if it is ticked.
    QListWidget* m_list;
    WingPicture* m_picture;
    QLabel* m_title;
    QLabel* m_details;
    QComboBox* m_target;
    QCheckBox* m_spacing;
    QCheckBox* m_escorts;
};

} // namespace echelon
