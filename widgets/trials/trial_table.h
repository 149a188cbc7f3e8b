#pragma once

#include <QTableView>

namespace echelon {

class TrialModel;

/// Shows each mean above a bar with its interval, so that wings can be compared at a glance.
class TrialTable : public QTableView {
    Q_OBJECT

public:
    explicit TrialTable(TrialModel& model);

Q_SIGNALS:
    /// By a click, Enter or Space.
    void chosen(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace echelon
