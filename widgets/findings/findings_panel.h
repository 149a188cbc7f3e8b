#pragma once

#include "core/analysis/finding.h"

#include <QWidget>

#include <memory>

class QListWidget;
class QListWidgetItem;

namespace echelon {

class LiveAnalysis;
class Playback;
struct Workspace;

/// What will go wrong, each with its remedy. A click goes to the ship, the wing and the moment,
/// and Enter or a double click on to its next ship.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    /// `tune` is the remedy for switches that collide.
    FindingsPanel(Workspace& workspace, Playback& playback, const LiveAnalysis& analysis, QAction& tune,
                  QWidget* parent = nullptr);

    QSize sizeHint() const override { return {400, 70}; }

private:
    struct Row {
        Finding finding;
        std::shared_ptr<const Design> design; ///< That it was made for.
    };

    void refresh();
    void listFindings();
    bool isCurrent(const Row& row) const;
    /// -1 if it is no longer listed.
    int rowOfSame(const Finding& finding) const;
    QListWidgetItem* addRow(Severity severity, const QString& text);
    int chosenRow() const;
    /// Null for the rows after the findings, such as remarks on the file.
    const Finding* findingAt(int row) const;
    /// Of the current finding's ships. The first, if `previous` is the last or not among them.
    void chooseShipAfter(const ShipId& previous);
    void showMoment();
    void offerRemedy();
    void askRemedy(int row);
    void remedyAsked();

    Workspace& m_workspace;
    Playback& m_playback;
    const LiveAnalysis& m_analysis;
    QAction& m_tune;
    QAction* m_fix = nullptr;
    QListWidget* m_list;
    std::vector<Row> m_rows;        ///< The first of the list.
    std::optional<Finding> m_asked; ///< Its remedy was asked for, and is yet to be applied.
};

} // namespace echelon
