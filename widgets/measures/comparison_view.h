#pragma once

#include "widgets/jobs/background_job.h"
#include "widgets/measures/run.h"
#include "widgets/preview/camera.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace echelon {

class ShipArt;

/// Two runs side by side, at one scale and on one timeline.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        Run run;
    };

    explicit ComparisonView(const ShipArt& art, QWidget* parent = nullptr);

    /// Flies both in the background, and then plays them.
    void compare(const std::array<Entry, 2>& entries);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Pane;
    class Track;

    struct Side {
        QLabel* heading = nullptr;
        Pane* pane = nullptr;
        std::shared_ptr<Recording> recording;
        Camera camera;
    };

    void begin();
    void setPlaying(bool isPlaying);
    void tick();
    void showMoment();

    std::array<Side, 2> m_sides;
    QToolButton* m_play;
    QSlider* m_track;
    QLabel* m_clock;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    BackgroundJob m_job;
};

} // namespace echelon
