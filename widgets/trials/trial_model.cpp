#include "widgets/trials/trial_model.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "core/text/trial_text.h"
#include "widgets/style/plain_text.h"

namespace echelon {
namespace {

constexpr int winsRow = 0;
constexpr int typicalRow = winsRow + 1 + static_cast<int>(allOf<BattleMeasure>().size());
constexpr int worstRow = typicalRow + 1;

std::optional<BattleMeasure> measureInRow(int row)
{
    return row > winsRow && row < typicalRow ? std::optional(allOf<BattleMeasure>()[row - 1]) : std::nullopt;
}

const TrialRun& runInRow(int row, const TrialResult& result)
{
    return row == typicalRow ? result.typicalRun() : result.worstRun();
}

} // namespace

void TrialModel::show(const Design& design, Trial trial)
{
    beginResetModel();
    m_trial = std::move(trial);
    m_names.clear();
    for (const TrialResult& result : m_trial.results) {
        m_names << (result.entry
                        ? Names::wingKey(*result.entry) + u'\n' + shownName(design.wings[*result.entry].name)
                        : tr("Formation\noff"));
    }
    m_winner.reset();
    if (m_trial.results.size() > 1) {
        if (const Verdict verdict = m_trial.verdict(); verdict.tied.empty())
            m_winner = static_cast<int>(verdict.best);
    }
    endResetModel();
}

void TrialModel::setPlayable(bool isPlayable)
{
    if (std::exchange(m_isPlayable, isPlayable) != isPlayable && !m_trial.results.empty())
        Q_EMIT dataChanged(index(0, 0), index(worstRow, columnCount({}) - 1));
}

const TrialRun* TrialModel::runAt(const QModelIndex& index) const
{
    return m_isPlayable && index.row() >= typicalRow ? &runInRow(index.row(), m_trial.results[index.column()])
                                                     : nullptr;
}

int TrialModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_trial.results.empty() ? 0 : worstRow + 1;
}

int TrialModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_trial.results.size());
}

QString TrialModel::text(const QModelIndex& index) const
{
    const TrialResult& result = m_trial.results[index.column()];
    if (index.row() == winsRow)
        return tr("%1 of %2").arg(result.wins()).arg(result.runs.size());
    const auto measure = measureInRow(index.row());
    if (!measure)
        return QStringLiteral("▸ ") + tr("Play");
    if (*measure == BattleMeasure::OffStation && !result.entry)
        return QStringLiteral("–"); // With the formation off there are no stations.
    constexpr double thousand = 1000;
    const Average average = result.average(*measure);
    if (average.mean < 10 * thousand || !average.plusMinus)
        return TrialText::figure(*measure, average);
    // In full it would not fit its column.
    return tr("%L1k ± %L2k", "thousands")
        .arg(qRound(average.mean / thousand))
        .arg(qRound(*average.plusMinus / thousand));
}

TrialModel::Bar TrialModel::bar(BattleMeasure measure, const TrialResult& result) const
{
    double largest = 0;
    for (const TrialResult& other : m_trial.results) {
        const Average average = other.average(measure);
        largest = std::max(largest, average.mean + average.plusMinus.value_or(0));
    }
    const Average own = result.average(measure);
    return largest > 0 ? Bar{own.mean / largest, own.plusMinus.value_or(0) / largest} : Bar();
}

QVariant TrialModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto measure = measureInRow(index.row());
    const TrialRun* run = runAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case playsRole:
        return run != nullptr;
    case Qt::ToolTipRole:
        return run ? asToolTip(TrialText::name(run->engagement.approach) + u'\n' +
                               TrialText::outcome(run->report))
                   : headerData(index.row(), Qt::Vertical, role);
    case barRole:
        return measure ? QVariant::fromValue(bar(*measure, m_trial.results[index.column()])) : QVariant();
    default:
        return {};
    }
}

QVariant TrialModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal) {
        const QString name =
            (section == m_winner ? QStringLiteral("★ ") : QString()) + m_names.value(section);
        if (role == Qt::ToolTipRole)
            return asToolTip(name.simplified());
        return role == Qt::DisplayRole ? name : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const auto either = [role](const QString& name, const QString& meaning) {
        return role == Qt::DisplayRole ? name : asToolTip(meaning);
    };
    if (const auto measure = measureInRow(section)) {
        return either(TrialText::name(*measure),
                      TrialText::meaning(*measure) + u'\n' +
                          tr("This is the mean of the runs, and ± gives its 95% confidence interval."));
    }
    if (section == winsRow)
        return either(tr("Runs won"), tr("The runs in which the enemy lost more DP than you did."));
    return section == typicalRow
               ? either(tr("Typical run"), tr("Half of the runs went better, and half worse."))
               : either(tr("Worst run"), tr("The run with the worst trade of DP."));
}

Qt::ItemFlags TrialModel::flags(const QModelIndex& index) const
{
    return index.isValid() && (m_isPlayable || index.row() < typicalRow) ? Qt::ItemIsEnabled
                                                                         : Qt::NoItemFlags;
}

} // namespace echelon
