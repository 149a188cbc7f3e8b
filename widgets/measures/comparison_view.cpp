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
        if (m_view.isFlown()) {
            paintFrame(painter, {*m_side.design, m_side.builder.recording(), m_side.builder.now(), m_art,
                                 m_side.camera});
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
            ComparisonView::tr("Marks above are hull hits on the left, and marks below on the right."));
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
            if (!side.builder.isComplete())
                continue;
            const int y = &side == m_sides.data() ? 0 : height() - markHeight;
            for (const Collision& collision : side.builder.recording().log().hullHits) {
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
    , m_time(plainLabel({}))
{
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
    layout->addLayout(rowOf({m_play, m_track, m_time}), 2, 0, 1, 2);
    m_play->setAccessibleName(tr("Play or pause"));
    m_play->setAutoRaise(true);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00:00 ")));
    m_play->setIcon(icon("play"));

    connect(&m_clock, &PlayClock::moved, this, &ComparisonView::showMoment);
    connect(&m_clock, &PlayClock::settingsChanged, this,
            [this] { m_play->setIcon(icon(m_clock.isPlaying() ? "pause" : "play")); });
    connect(m_play, &QToolButton::clicked, this, [this] { m_clock.setPlaying(!m_clock.isPlaying()); });
    connect(m_track, &QSlider::actionTriggered, this, [this] { m_clock.setPlaying(false); });
    connect(m_track, &QSlider::valueChanged, this, [this](int step) {
        if (step != m_clock.step())
            m_clock.seek(step);
    });
}

void ComparisonView::compare(const std::array<Entry, 2>& entries)
{
    m_clock.setPlaying(false);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Side& side = m_sides[index];
        side.heading->setText(entries[index].title);
        side.pane->setAccessibleName(entries[index].title);
        side.design = entries[index].run.design;
        side.builder.build(entries[index].run, stepsToFly(entries[index].run.scenario));
        connect(&side.builder, &RunBuilder::advanced, this, &ComparisonView::begin, Qt::UniqueConnection);
    }
    update();
}

/// Once both are flown, since only then is it known how much is worth playing.
void ComparisonView::begin()
{
    if (!isFlown())
        return;
    int end = 0;
    for (const Side& side : m_sides) {
        side.builder.disconnect(this);
        const RunLog& log = side.builder.recording().log();
        const QString title = side.pane->accessibleName();
        side.heading->setText(log.switches.empty()
                                  ? tr("%1: hull hits %2").arg(title, QString::number(log.hullHitPairs()))
                                  : FindingText::outcome(title, log.hullHitPairs(), log.formedSeconds()));
        end = std::max(end, lastStepOfInterest(side.builder.recording()));
    }
    m_clock.reset(0, end);
    m_track->setRange(0, end);
    m_track->update();
    showMoment();
    m_clock.setPlaying(isVisible());
}

void ComparisonView::showMoment()
{
    constexpr double easing = 0.15;

    if (!isFlown())
        return;
    m_track->setValue(m_clock.step());
    for (Side& side : m_sides)
        side.builder.seek(std::min(m_clock.step(), side.builder.recording().lastStep()));
    const auto fit = [](const Side& side) { return fittedCamera(side.builder.now(), side.pane->size()); };
    std::array goals{fit(m_sides[0]), fit(m_sides[1])};
    goals[0].scale = goals[1].scale = std::min(goals[0].scale, goals[1].scale);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        Side& side = m_sides[index];
        side.camera.size = goals[index].size;
        side.camera.approach(goals[index], m_clock.isPlaying() ? easing : 1);
        side.pane->update();
    }
    m_time->setText(Names::clock(secondsAt(m_track->value())));
}

void ComparisonView::resizeEvent(QResizeEvent* /*event*/)
{
    showMoment();
}

void ComparisonView::hideEvent(QHideEvent* /*event*/)
{
    m_clock.setPlaying(false);
}

} // namespace echelon
