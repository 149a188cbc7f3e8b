#pragma once

#include "core/analysis/trial.h"

#include <QAbstractTableModel>

namespace echelon {

/// A trial's results: a column for each wing, a row for each measure, and last the two runs that can be
/// played.
class TrialModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Gives a Bar, for a mean.
    static constexpr int barRole = Qt::UserRole;
    /// True where a click plays a run.
    static constexpr int playsRole = Qt::UserRole + 1;

    /// As shares of the largest figure in the row.
    struct Bar {
        double mean = 0;
        double plusMinus = 0;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// `trial` may be empty.
    void show(const Design& design, Trial trial);
    /// Runs can be played only on the design that they were fought with.
    void setPlayable(bool isPlayable);
    /// Null unless the cell offers a run to play.
    const TrialRun* runAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QString text(const QModelIndex& index) const;
    Bar bar(BattleMeasure measure, const TrialResult& result) const;

    Trial m_trial;
    QStringList m_names;         ///< Of two lines each.
    std::optional<int> m_winner; ///< Only if the runs tell it from all others.
    bool m_isPlayable = true;
};

} // namespace echelon
