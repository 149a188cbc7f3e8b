#pragma once

#include "widgets/measures/run.h"
#include "widgets/preview/camera.h"
#include "widgets/preview/play_clock.h"
#include "widgets/preview/run_builder.h"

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
        std::shared_ptr<const Design> design;
        RunBuilder builder;
        Camera camera;
    };

    void begin();
    void showMoment();
    bool isFlown() const { return m_sides[0].builder.isComplete() && m_sides[1].builder.isComplete(); }

    std::array<Side, 2> m_sides;
    QToolButton* m_play;
    QSlider* m_track;
    QLabel* m_time;
    PlayClock m_clock{PlayClock::AtEnd::Pause, 6};
};

} // namespace echelon
