#pragma once

#include <QPointF>

class QPainter;

namespace echelon {

struct Frame;

/// Takes the preview's clicks in place of the flagship's helm. Panning and zooming still work.
class PreviewTool {
public:
    virtual ~PreviewTool() = default;

    virtual void click(const Frame& frame, QPointF position, Qt::MouseButton button) = 0;
    /// A drag has begun here. Returns false if there is nothing to take hold of, and the view pans.
    virtual bool grab(const Frame& frame, QPointF position) = 0;
    virtual void drag(const Frame& frame, QPointF position) = 0;
    virtual void drop() = 0;
    /// Above the ships, and below their labels.
    virtual void paint(QPainter& painter, const Frame& frame) const = 0;
};

} // namespace echelon
