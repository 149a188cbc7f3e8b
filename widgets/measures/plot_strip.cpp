#include "widgets/measures/plot_strip.h"

#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/timeline.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSettings>

namespace echelon {

PlotStrip::PlotStrip(Workspace& workspace, Playback& playback, const Timeline& timeline, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_timeline(timeline)
{
    setAccessibleName(tr("Plots"));
    setToolTip(asToolTip(
        tr("Each line is a ship's distance from its station, on a log scale. Above the "
           "dashes it is beyond its slack, and the mod steers it back. The chosen ship's line is white.")));
    setFixedHeight(QFontMetrics(theme::smallFont()).height() * 6);
    connect(&playback.builder(), &RunBuilder::runChanged, this, [this] {
        m_job.cancel();
        m_series.reset();
        m_image = {};
        update();
    });
    connect(&playback, &Playback::advanced, this, &PlotStrip::followPlayback);
    connect(&workspace.selection, &Selection::chosenChanged, this, &PlotStrip::redraw);
    addToggle();
}

void PlotStrip::addToggle()
{
    const QString key = QStringLiteral("preview/plots");
    const auto toggle = [this, key](bool isOn) {
        QSettings().setValue(key, isOn);
        setVisible(isOn);
    };
    QAction* action =
        m_workspace.actions.lastSection(Menu::View)
            .addToggle({.id = "measures.plots", .text = tr("P&lots Under the Timeline")}, toggle);
    action->setChecked(QSettings().value(key, false).toBool());
    if (!action->isChecked())
        hide();
}

void PlotStrip::followPlayback()
{
    if (!isVisible())
        return;
    if (!m_series && m_playback.builder().isComplete()) {
        m_series = std::make_shared<RunSeries>(seriesOf(m_playback.recording()));
        redraw();
    }
    const QRectF area = plotArea();
    const int x = qRound(area.left() + area.width() * m_playback.now().step() /
                                           std::max(1, m_playback.recording().lastStep()));
    if (std::exchange(m_cursorX, x) != x)
        update();
}

void PlotStrip::redraw()
{
    if (!m_series || !isVisible())
        return;
    const PlotPicture picture{.design = m_workspace.document.snapshot(),
                              .series = m_series,
                              .seconds = m_playback.recording().scenario().seconds,
                              .chosen = m_workspace.selection.chosen().shipId,
                              .size = size(),
                              .area = plotArea(),
                              .pixelRatio = devicePixelRatioF(),
                              .font = theme::smallFont(),
                              .panel = palette().color(QPalette::Window)};
    m_job.start([picture](const Task&) { return picture.draw(); },
                [this](QImage image) {
                    m_image = std::move(image);
                    update();
                });
}

QRectF PlotStrip::plotArea() const
{
    return QRectF(m_timeline.x() - x(), 0, m_timeline.width(), height())
        .adjusted(Timeline::handleRadius, 0, -Timeline::handleRadius, 0);
}

void PlotStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(plotArea(), theme::space);
    painter.drawImage(rect(), m_image);
    painter.fillRect(m_cursorX, 0, 1, height(), theme::ink);
}

void PlotStrip::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void PlotStrip::resizeEvent(QResizeEvent* /*event*/)
{
    followPlayback();
    redraw();
}

void PlotStrip::showEvent(QShowEvent* /*event*/)
{
    followPlayback();
    redraw();
}

void PlotStrip::mousePressEvent(QMouseEvent* event)
{
    m_playback.setPlaying(false);
    mouseMoveEvent(event);
}

void PlotStrip::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF area = plotArea();
    m_playback.seek(
        qRound((event->position().x() - area.left()) / area.width() * m_playback.recording().lastStep()));
}

} // namespace echelon
