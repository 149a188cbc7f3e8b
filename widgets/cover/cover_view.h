#pragma once

#include "widgets/cover/cover_scene.h"

#include <QWidget>

namespace echelon {

struct Workspace;

/// The wing at rest, to scale, on a map of its fire. Point at a place or at the rose to see who fires there,
/// or step round the rose with the arrow keys. A click chooses a ship, and the wheel zooms.
class CoverView : public QWidget {
    Q_OBJECT

public:
    CoverView(Workspace& workspace, const LiveCover& live, QWidget* parent = nullptr);

    void setMapKind(MapKind kind);
    Camera camera() const;
    /// What the last frame said of the place that is pointed at.
    QString readout() const { return accessibleDescription(); }

    QSize minimumSizeHint() const override { return {300, 140}; }
    QSize sizeHint() const override { return {520, 340}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF side() const;
    Camera fittedCamera() const;
    StationIndex shipAt(QPointF position) const;
    StationIndex chosenShip() const;
    void redrawMap();

    Workspace& m_workspace;
    const LiveCover& m_live;
    MapKind m_kind = MapKind::Fire;
    std::optional<Camera> m_zoomed; ///< None: the wing is fitted to the view.
    std::optional<HeatMap> m_map;
    std::optional<QPointF> m_pointer; ///< On the map.
    std::optional<int> m_roseIndex;
};

} // namespace echelon
