#pragma once

#include "widgets/preview/frame.h"

#include <QGraphicsView>

#include <map>
#include <set>

namespace echelon {

class Playback;
struct Workspace;

enum class CameraMode : std::uint8_t { Free, Fit, Follow };

/// Shows the playback's present moment, and lets the player look around and fly.
class PreviewView : public QGraphicsView {
    Q_OBJECT

public:
    PreviewView(Workspace& workspace, Playback& playback, QWidget* parent = nullptr);

    const Camera& camera() const { return m_camera; }
    CameraMode cameraMode() const { return m_mode; }
    void setCameraMode(CameraMode mode);
    void zoom(double factor, QPointF anchor);
    void setLayerVisible(const QByteArray& id, bool isVisible);

    /// Targets the hostile under the pointer, or else the next by distance, and after the last none.
    void cycleTarget();

    QSize minimumSizeHint() const override { return {300, 200}; }
    QSize sizeHint() const override { return {580, 480}; }

Q_SIGNALS:
    void cameraModeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class LayerItem;

    Frame frame() const;
    void followRun();
    void aimCamera(double share);
    void click(QPointF position);
    void callTarget(ShipIndex ship);
    bool steer(const QKeyEvent& event);
    void holdHelm();

    Workspace& m_workspace;
    Playback& m_playback;
    Camera m_camera;
    CameraMode m_mode = CameraMode::Fit;
    int m_shownStep = 0;
    const Frame* m_painting = nullptr; ///< Set during a paint, for the layers.
    std::map<QByteArray, QGraphicsItem*> m_layers;
    QPointF m_lastMouse;
    bool m_isPanning = false;
    std::set<int> m_heldKeys;
};

} // namespace echelon
