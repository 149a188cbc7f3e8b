#pragma once

#include "core/model/grid.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace echelon {

class LiveCover;
struct Workspace;

/// The wing's fire all round at each spacing. Pointing at one shows it on the map, and a click takes it.
class SpacingCurve : public QWidget {
    Q_OBJECT

public:
    SpacingCurve(Workspace& workspace, const LiveCover& live, QWidget* parent = nullptr);

    /// "550 su: +12%", for the spacing that is pointed at, or else for the closest that leaves room.
    QString caption() const;
    QPoint pointOf(int spacing) const;

    QSize minimumSizeHint() const override { return {120, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Sample {
        int spacing = 0;
        double fire = 0;
        bool isCrowded = false;
    };

    const std::vector<Sample>& samples() const;
    QRectF plot() const;
    double xOf(double spacing) const;
    std::optional<int> spacingAt(QPointF position) const;
    void pointAt(std::optional<int> spacing);

    Workspace& m_workspace;
    const LiveCover& m_live;
    mutable std::vector<Sample> m_samples; ///< Empty until they are asked for.
    std::optional<int> m_pointedAt;
};

} // namespace echelon
