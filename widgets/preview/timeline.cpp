#include "widgets/preview/timeline.h"

#include "core/text/names.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace echelon {

Timeline::Timeline(Playback& playback, QWidget* parent)
    : QAbstractSlider(parent)
    , m_playback(playback)
{
    setAccessibleName(tr("Timeline"));
    setToolTip(asToolTip(
        tr("A red cross is a ship that you lost, and a dot above the line one that the enemy lost. "
           "Ticks below it are hull hits and near misses, and a yellow triangle is a target call.")));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setSingleStep(stepsPerSecond);
    setPageStep(10 * stepsPerSecond);
    connect(this, &QAbstractSlider::valueChanged, &playback, &Playback::seek);
    connect(&playback, &Playback::advanced, this, &Timeline::refresh);
    refresh();
}

QSize Timeline::sizeHint() const
{
    return {150, QFontMetrics(theme::smallFont()).height() + 18};
}

void Timeline::refresh()
{
    const QSignalBlocker blocker(this);
    setMaximum(m_playback.recording().lastStep());
    setValue(m_playback.now().step());
    update();
}

double Timeline::xOf(int step) const
{
    return handleRadius + (width() - 2 * handleRadius) * step / std::max(1, maximum());
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    const Recording& recording = m_playback.recording();
    const double y = height() - handleRadius - 4;
    const auto bar = [&](int to, QColor colour) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(0), y), QPointF(xOf(to), y));
    };
    bar(maximum(), palette().color(QPalette::Base));
    bar(recording.recordedStep(), theme::faded(theme::faint, 0.4));
    bar(value(), palette().color(QPalette::Link));

    const QColor danger = theme::onPanel(theme::danger);
    for (const Collision& miss : recording.log().nearMisses())
        painter.fillRect(QRect(qRound(xOf(miss.step)), qRound(y) + 3, 1, 3), theme::onPanel(theme::faint));
    for (const Collision& hit : recording.log().hullHits)
        painter.fillRect(QRect(qRound(xOf(hit.step)), qRound(y) + 3, 2, 6), danger);
    // Your own losses are crosses on the track, and the enemy's are dots above it.
    for (const Loss& loss : recording.log().losses) {
        const bool isOwn = loss.side == Side::Friendly;
        painter.setPen(isOwn ? QPen(danger, 2)
                             : QPen(palette().windowText(), 4, Qt::SolidLine, Qt::RoundCap));
        if (isOwn)
            drawCross(painter, {xOf(loss.step), y}, {3, 3});
        else
            painter.drawPoint(QPointF(xOf(loss.step), y - 8));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::onPanel(theme::command));
    for (const Cue& cue : recording.scenario().cues) {
        if (std::holds_alternative<CallTarget>(cue.action)) {
            const double x = xOf(stepsIn(cue.seconds));
            painter.drawPolygon(QPolygonF({{x, y - 3}, {x - 3.5, y - 9}, {x + 3.5, y - 9}}));
        }
    }
    painter.setPen(palette().color(QPalette::WindowText));
    for (const WingSwitch& change : recording.log().switches) {
        const double x = std::round(xOf(change.step)) + 0.5;
        painter.drawLine(QPointF(x, 3), QPointF(x, y));
        painter.drawText(QPointF(x + 3, painter.fontMetrics().ascent() + 1), Names::wingKey(change.wing));
    }

    painter.setPen(hasFocus() ? QPen(palette().link(), 2) : Qt::NoPen);
    painter.setBrush(palette().windowText());
    painter.drawEllipse(QPointF(xOf(value()), y), handleRadius - 1, handleRadius - 1);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (!isSliderDown())
        m_resumesAfterDrag = m_playback.isPlaying();
    m_playback.setPlaying(false);
    setSliderDown(true);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        setValue(qRound((event->position().x() - handleRadius) / (width() - 2 * handleRadius) * maximum()));
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
    m_playback.setPlaying(m_resumesAfterDrag);
}

} // namespace echelon
