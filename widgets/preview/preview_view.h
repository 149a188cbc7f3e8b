#pragma once

#include "widgets/preview/preview_helm.h"

#include <QGraphicsView>

#include <map>

namespace echelon {

class PreviewTool;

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
    /// Shows these bounds, in su, and stays there.
    void lookAt(const QRectF& bounds);
    /// Null gives the clicks back to the helm.
    void setTool(PreviewTool* tool);
    void setLayerVisible(const QByteArray& id, bool isVisible);

    /// Targets the hostile under the pointer, or else the next by distance, and after the last none.
    void cycleTarget();

    QSize minimumSizeHint() const override { return {300, 200}; }
    QSize sizeHint() const override { return {580, 480}; }

Q_SIGNALS:
    void cameraModeChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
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
    enum class Gesture : std::uint8_t { Click, Pan, ToolDrag };

    Frame frame() const;
    /// What the ship there is doing, and the rule that it is under. Empty if there is none.
    QString accountAt(QPointF position) const;
    /// Where keys click: the middle of the view.
    QPointF sights() const;
    /// Arrows pan, and Enter and Delete are the mouse's buttons. False for any other key.
    bool aim(const QKeyEvent& event);
    void followRun();
    void aimCamera(double share);

    Workspace& m_workspace;
    Playback& m_playback;
    PreviewHelm m_helm;
    PreviewTool* m_tool = nullptr;
    Camera m_camera;
    CameraMode m_mode = CameraMode::Fit;
    int m_shownStep = 0;
    const Frame* m_painting = nullptr; ///< Set during a paint, for the layers.
    std::map<QByteArray, QGraphicsItem*> m_layers;
    QPointF m_lastMouse;
    bool m_isAiming = false; ///< By keys, and so the sights are shown.
    Gesture m_gesture = Gesture::Click;
};

} // namespace echelon
