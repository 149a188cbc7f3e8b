#pragma once

#include "widgets/jobs/job.h"
#include "widgets/measures/plot_picture.h"

#include <QWidget>

namespace echelon {

class Playback;
class Timeline;
struct Workspace;

/// The plots of the preview's run, in line with its timeline. They are read from its recording and drawn in
/// the background, and not at all while hidden. Click or drag to scrub.
class PlotStrip : public QWidget {
    Q_OBJECT

public:
    /// `timeline` must be in the same panel.
    PlotStrip(Workspace& workspace, Playback& playback, const Timeline& timeline, QWidget* parent = nullptr);

    /// What is on show. Null until the run has been flown to its end.
    const RunSeries* series() const { return m_series.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void addToggle();
    void followPlayback();
    void redraw();
    QRectF plotArea() const;

    Workspace& m_workspace;
    Playback& m_playback;
    const Timeline& m_timeline;
    std::shared_ptr<const RunSeries> m_series;
    QImage m_image;
    int m_cursorX = 0;
    Job m_job;
};

} // namespace echelon
