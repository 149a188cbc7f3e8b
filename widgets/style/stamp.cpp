#include "widgets/style/stamp.h"

#include <QPainter>
#include <QPixmapCache>

namespace echelon {

void stamp(QPainter& painter, const QRectF& box, const QString& look,
           const std::function<void(QPainter&)>& paint)
{
    if (painter.device()->devType() != QInternal::Widget || painter.transform().isScaling())
        return paint(painter);

    // The image lies on whole device pixels, so the box's place among them is part of the key.
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(box.adjusted(-1, -1, 1, 1)).toAlignedRect();
    const QRectF within = toDevice.mapRect(box).translated(-pixels.topLeft());
    const QString key = look + QString::asprintf("@%.2f %.2f %.2f %.2f %.2f", within.x(), within.y(),
                                                 within.width(), within.height(), toDevice.m11());
    const QPointF corner = toDevice.inverted().map(QPointF(pixels.topLeft()));
    QPixmap image;
    if (!QPixmapCache::find(key, &image)) {
        image = QPixmap(pixels.size());
        image.setDevicePixelRatio(toDevice.m11());
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.setRenderHints(painter.renderHints());
        own.translate(-corner);
        paint(own);
        own.end();
        QPixmapCache::insert(key, image);
    }
    painter.drawPixmap(corner, image);
}

} // namespace echelon
