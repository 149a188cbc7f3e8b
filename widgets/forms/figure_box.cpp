#include "widgets/forms/figure_box.h"

namespace echelon {

FigureBox::FigureBox(const FigureFormat& format)
    : NumberField(format.limits, format.decimals)
    , m_limits(format.limits)
{
    setUnit(format.unit);
    setSingleStep(format.step);
}

void FigureBox::showFigure(double figure)
{
    const QSignalBlocker blocker(this);
    setRange(std::min(m_limits.least, figure), std::max(m_limits.most, figure));
    const bool isPossible = figure >= m_limits.least && figure <= m_limits.most;
    setPrefix(isPossible ? QString() : QStringLiteral("⚠ "));
    setAccessibleDescription(isPossible ? QString() : tr("This figure is outside its limits."));
    setValue(figure);
}

} // namespace echelon
