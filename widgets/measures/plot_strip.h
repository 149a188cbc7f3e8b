#pragma once

#include "widgets/jobs/background_job.h"
#include "widgets/measures/plot_picture.h"
#include "widgets/measures/run.h"

#include <QTimer>
#include <QWidget>

namespace echelon {

class Timeline;
struct Workspace;

/// The plots of the preview's run, in line with its timeline. They are measured and drawn in the
/// background, and not at all while hidden. Click or drag to scrub.
class PlotStrip : public QWidget {
    Q_OBJECT

public:
    /// `timeline` must be in the same panel.
    PlotStrip(Workspace& workspace, Playback& playback, const Timeline& timeline, QWidget* parent = nullptr);

    /// What is on show. Null until the first run has been measured.
    const RunSeries* series() const { return m_picture.series.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void addToggle();
    void followPlayback();
    void redrawSoon();
    void redraw();
    QRectF plotArea() const;

    Workspace& m_workspace;
    Playback& m_playback;
    const Timeline& m_timeline;
    Run m_wanted;
    Run m_drawn;
    PlotPicture m_picture;
    QImage m_image;
    int m_cursorX = 0;
    QTimer m_debounce;
    BackgroundJob m_job;
};

} // namespace echelon
