#pragma once

#include "core/analysis/drill.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace echelon {

class LiveAnalysis;
class Playback;
struct Workspace;

/// Every wing-to-wing switch, with its collisions and its time to form. A click plays it.
class SwitchPanel : public QWidget {
    Q_OBJECT

public:
    SwitchPanel(Workspace& workspace, Playback& playback, const LiveAnalysis& analysis, QAction& tune,
                QWidget* parent = nullptr);

    QSize sizeHint() const override { return {400, 70}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    class CellDelegate;

    void refresh();
    const DrillResult* drillAt(const QModelIndex& index) const;
    void play(const QModelIndex& index);

    Workspace& m_workspace;
    Playback& m_playback;
    const LiveAnalysis& m_analysis;
    std::vector<WingIndex> m_wings;
    QTableWidget* m_table;
    QLabel* m_totals;
};

} // namespace echelon
