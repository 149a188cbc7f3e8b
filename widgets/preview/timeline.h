#pragma once

#include <QAbstractSlider>

namespace echelon {

class Playback;

/// The run from end to end, with its wing switches, target calls, collisions and losses. Drag to scrub.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    static constexpr double handleRadius = 6; ///< px, which the track leaves free at each end.

    explicit Timeline(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    double xOf(int step) const;

    Playback& m_playback;
    bool m_resumesAfterDrag = false;
};

} // namespace echelon
