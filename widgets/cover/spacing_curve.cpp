#include "widgets/cover/spacing_curve.h"

#include "core/analysis/spacing.h"
#include "core/base/find.h"
#include "core/text/cover_text.h"
#include "widgets/cover/live_cover.h"
#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace echelon {
namespace {

/// Beyond it, nearly every ship fights alone.
constexpr int widestPlotted = 1800; // su

} // namespace

SpacingCurve::SpacingCurve(Workspace& workspace, const LiveCover& live, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_live(live)
{
    setAccessibleName(tr("Fire at each spacing"));
    setToolTip(
        asToolTip(tr("Fire at each spacing. Red crowds the hulls. Click to take one for every wing.")));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMouseTracking(true);
    connect(&live, &LiveCover::changed, this, [this] {
        m_samples.clear();
        m_pointedAt.reset();
        update();
    });
}

const std::vector<SpacingCurve::Sample>& SpacingCurve::samples() const
{
    if (m_samples.empty()) {
        for (int spacing = minSpacing; spacing <= widestPlotted; spacing += spacingStep) {
            const Cover cover = respaced(m_live.edited().cover, {spacing, spacing});
            m_samples.push_back({spacing, cover.fireAround(0, 180), isCrowded(cover)});
        }
    }
    return m_samples;
}

QString SpacingCurve::caption() const
{
    const auto isAdvised = [](const Sample& each) {
        return !each.isCrowded && each.spacing >= closestAdvisedSpacing;
    };
    const double now = m_live.edited().figures.allRound;
    const Sample* sample =
        m_pointedAt ? findBy(samples(), &Sample::spacing, *m_pointedAt) : findIf(samples(), isAdvised);
    const QString change = sample ? CoverText::change(now, sample->fire) : QString();
    if (!sample || (!m_pointedAt && (change.isEmpty() || sample->fire < now)))
        return tr("Spacing");
    return tr("%1 su: %2").arg(sample->spacing).arg(change.isEmpty() ? CoverText::percent(0) : change);
}

QRectF SpacingCurve::plot() const
{
    const int captionWidth =
        QFontMetrics(theme::smallFont()).horizontalAdvance(QStringLiteral("0000 su: +000%"));
    return QRectF(rect()).adjusted(std::min(captionWidth + 10, width() / 2), 3, -6, -3);
}

double SpacingCurve::xOf(double spacing) const
{
    const double share = (std::min<double>(spacing, widestPlotted) - minSpacing + spacingStep / 2.0) /
                         (widestPlotted - minSpacing + spacingStep);
    return plot().left() + share * plot().width();
}

QPoint SpacingCurve::pointOf(int spacing) const
{
    return {qRound(xOf(spacing)), height() / 2};
}

std::optional<int> SpacingCurve::spacingAt(QPointF position) const
{
    const double share = (position.x() - plot().left()) / plot().width();
    if (share < 0 || share >= 1 || m_workspace.wing().slots.empty())
        return std::nullopt;
    return samples()[static_cast<std::size_t>(share * static_cast<double>(samples().size()))].spacing;
}

void SpacingCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::space);
    painter.drawRoundedRect(rect(), 3, 3);

    const QRectF area = plot();
    const double most = std::max(1.0, std::ranges::max(samples(), {}, &Sample::fire).fire);
    const double barWidth = 0.75 * area.width() / static_cast<double>(samples().size());
    for (const Sample& sample : samples()) {
        const double barHeight = std::max(1.0, area.height() * sample.fire / most);
        const QColor colour = theme::faded(sample.isCrowded ? theme::danger : theme::accent, 0.65);
        painter.fillRect(
            QRectF(xOf(sample.spacing) - barWidth / 2, area.bottom() - barHeight, barWidth, barHeight),
            sample.spacing == m_pointedAt ? theme::ink : colour);
    }
    const Spacing now = m_workspace.design().spacing;
    const double x = xOf((now.column + now.row) / 2.0);
    painter.setBrush(theme::command);
    painter.drawPolygon(QPolygonF({QPointF(x - 4, 0), QPointF(x + 4, 0), QPointF(x, 6)}));

    painter.setFont(theme::smallFont());
    painter.setPen(theme::ink);
    painter.drawText(QRectF(6, 0, area.left() - 6, height()), Qt::AlignVCenter | Qt::TextSingleLine,
                     caption());
}

void SpacingCurve::pointAt(std::optional<int> spacing)
{
    if (std::exchange(m_pointedAt, spacing) == spacing)
        return;
    if (spacing)
        m_workspace.document.showDraft([&](Design& design) { design.spacing = {*spacing, *spacing}; });
    else
        m_workspace.document.dropDraft();
    update();
}

void SpacingCurve::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(spacingAt(event->position()));
}

void SpacingCurve::mousePressEvent(QMouseEvent* event)
{
    if (const auto spacing = spacingAt(event->position()); spacing && event->button() == Qt::LeftButton) {
        m_workspace.document.edit(tr("Set the spacing to %1 su").arg(*spacing), [&](Design& design) {
            design.spacing = {*spacing, *spacing};
        });
    }
}

void SpacingCurve::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

} // namespace echelon
