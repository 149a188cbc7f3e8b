#include "widgets/measures/comparison_view.h"

#include "core/text/finding_text.h"
#include "core/text/names.h"
#include "widgets/preview/frame.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace echelon {

class ComparisonView::Pane : public QWidget {
public:
    Pane(const ComparisonView& view, const Side& side, const ShipArt& art)
        : m_view(view)
        , m_side(side)
        , m_art(art)
    {
        setMinimumSize(240, 180);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (Recording* recording = m_side.recording.get()) {
            paintFrame(painter, {*recording, recording->at(m_view.m_track->value()), m_art, m_side.camera});
        } else {
            painter.fillRect(rect(), theme::space);
            paintHint(painter, rect(), ComparisonView::tr("Flying…"), theme::faint);
        }
    }

private:
    const ComparisonView& m_view;
    const Side& m_side;
    const ShipArt& m_art;
};

/// Marks the left run's collisions above the groove, and the right one's below.
class ComparisonView::Track : public QSlider {
public:
    explicit Track(const std::array<Side, 2>& sides)
        : QSlider(Qt::Horizontal)
        , m_sides(sides)
    {
        setAccessibleName(ComparisonView::tr("Timeline of both runs"));
        setToolTip(
            ComparisonView::tr("Marks above are collisions on the left, and marks below on the right."));
        setSingleStep(stepsPerSecond);
        setPageStep(10 * stepsPerSecond);
        setMinimumHeight(28);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        constexpr int markHeight = 6;

        QSlider::paintEvent(event);
        QPainter painter(this);
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        for (const Side& side : m_sides) {
            if (!side.recording)
                continue;
            const int y = &side == m_sides.data() ? 0 : height() - markHeight;
            for (const Collision& collision : side.recording->log().collisions) {
                const int x = QStyle::sliderPositionFromValue(0, maximum(), collision.step, width() - handle);
                painter.fillRect(x + handle / 2, y, 2, markHeight, theme::danger);
            }
        }
    }

private:
    const std::array<Side, 2>& m_sides;
};

ComparisonView::ComparisonView(const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_play(new QToolButton)
    , m_track(new Track(m_sides))
    , m_clock(plainLabel({}))
{
    constexpr int frameMilliseconds = 25;

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    int column = 0;
    for (Side& side : m_sides) {
        side.heading = plainLabel({});
        side.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        side.pane = new Pane(*this, side, art);
        layout->addWidget(side.heading, 0, column);
        layout->addWidget(side.pane, 1, column++);
    }
    layout->addLayout(rowOf({m_play, m_track, m_clock}), 2, 0, 1, 2);
    m_play->setAccessibleName(tr("Play or pause"));
    m_play->setAutoRaise(true);
    m_clock->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00:00 ")));
    m_ticker.setInterval(frameMilliseconds);
    setPlaying(false);

    connect(&m_ticker, &QTimer::timeout, this, &ComparisonView::tick);
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_ticker.isActive()); });
    connect(m_track, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_track, &QSlider::valueChanged, this, &ComparisonView::showMoment);
}

void ComparisonView::compare(const std::array<Entry, 2>& entries)
{
    setPlaying(false);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        m_sides[index].heading->setText(entries[index].title);
        m_sides[index].pane->setAccessibleName(entries[index].title);
        m_sides[index].recording.reset();
    }
    update();
    m_job.start([this, entries](const BackgroundJob::Task& task) {
        task.post([this, left = entries[0].run.record(task.stop), right = entries[1].run.record(task.stop)] {
            m_sides[0].recording = left;
            m_sides[1].recording = right;
            begin();
        });
    });
}

void ComparisonView::begin()
{
    int end = 0;
    for (const Side& side : m_sides) {
        const RunLog& log = side.recording->log();
        const QString title = side.pane->accessibleName();
        side.heading->setText(
            log.switches.empty()
                ? tr("%1: colliding pairs %2").arg(title, QString::number(log.collidingPairs()))
                : FindingText::outcome(title, log.collidingPairs(), log.formedSeconds()));
        end = std::max(end, lastStepOfInterest(*side.recording));
    }
    m_track->setRange(0, end);
    m_track->setValue(0);
    m_track->update();
    showMoment();
    setPlaying(isVisible());
}

void ComparisonView::setPlaying(bool isPlaying)
{
    m_play->setIcon(icon(isPlaying ? "pause" : "play"));
    m_sinceTick.start();
    if (!isPlaying)
        return m_ticker.stop();
    if (m_track->value() == m_track->maximum())
        m_track->setValue(0);
    m_ticker.start();
}

void ComparisonView::tick()
{
    constexpr double speed = 6;

    m_track->setValue(m_track->value() + stepsIn(speed * static_cast<double>(m_sinceTick.restart()) / 1000));
    if (m_track->value() == m_track->maximum())
        setPlaying(false);
}

void ComparisonView::showMoment()
{
    constexpr double easing = 0.15;

    if (!m_sides[0].recording)
        return;
    const auto fit = [this](const Side& side) {
        return fittedCamera(side.recording->at(m_track->value()), side.pane->size());
    };
    std::array goals{fit(m_sides[0]), fit(m_sides[1])};
    goals[0].scale = goals[1].scale = std::min(goals[0].scale, goals[1].scale);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        Side& side = m_sides[index];
        side.camera.size = goals[index].size;
        side.camera.approach(goals[index], m_ticker.isActive() ? easing : 1);
        side.pane->update();
    }
    m_clock->setText(Names::clock(secondsAt(m_track->value())));
}

void ComparisonView::resizeEvent(QResizeEvent* /*event*/)
{
    showMoment();
}

void ComparisonView::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace echelon
