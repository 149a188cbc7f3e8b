#include "widgets/style/icons.h"

#include "core/io/files.h"
#include "widgets/style/icon_drawing.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace echelon {
namespace {

class PaintedIconEngine : public QIconEngine {
public:
    explicit PaintedIconEngine(IconPainter paint)
        : m_paint(std::move(paint))
    {
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        m_paint(*painter, square);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const Look look{size, mode, QApplication::palette().cacheKey()};
        if (look != m_lastLook) {
            m_lastLook = look;
            m_last = QPixmap(size);
            m_last.fill(Qt::transparent);
            QPainter painter(&m_last);
            paint(&painter, m_last.rect(), mode, state);
        }
        return m_last;
    }

    QIconEngine* clone() const override { return new PaintedIconEngine(m_paint); }

private:
    struct Look {
        QSize size;
        QIcon::Mode mode = QIcon::Normal;
        qint64 palette = 0;

        bool operator==(const Look&) const = default;
    };

    IconPainter m_paint;
    Look m_lastLook;
    QPixmap m_last;
};

} // namespace

QIcon paintedIcon(IconPainter paint)
{
    return QIcon(new PaintedIconEngine(std::move(paint)));
}

QIcon icon(const char* name)
{
    const IconDrawing drawing(Files::read(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name))));
    return paintedIcon([drawing](QPainter& painter, const QRectF& box) {
        drawing.paint(painter, box, QApplication::palette().color(QPalette::ButtonText));
    });
}

void paintBadge(QPainter& painter, const QRectF& box, const QString& letter, QColor colour)
{
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, box.height() / 4, box.height() / 4);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(box.height() * 0.72)));
    painter.setFont(font);
    painter.setPen(theme::space);
    painter.drawText(box, Qt::AlignCenter, letter);
    painter.restore();
}

void paintStar(QPainter& painter, const QRectF& box, QColor colour)
{
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 point =
            unitAt(-90 + 360.0 * corner / corners) * (box.width() * (corner % 2 == 0 ? 0.52 : 0.22));
        star << box.center() + QPointF(point.x, point.y);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

QIcon starIcon()
{
    return paintedIcon([](QPainter& painter, const QRectF& box) {
        paintStar(painter, box, theme::onPanel(theme::command));
    });
}

QIcon badgeIcon(const QString& letter, QColor colour)
{
    return paintedIcon([=](QPainter& painter, const QRectF& box) {
        paintBadge(painter, box.adjusted(1, 1, -1, -1), letter, colour);
    });
}

} // namespace echelon
