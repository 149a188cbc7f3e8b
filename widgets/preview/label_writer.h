#pragma once

#include <QImage>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace echelon {

struct Frame;

/// Writes a frame's labels so that none covers a hull or another label. Laying text out costs far more than
/// copying it, so each label is drawn once and kept as an image.
class LabelWriter {
public:
    struct Word {
        QString text;
        QColor colour;
    };

    LabelWriter(QPainter& painter, const Frame& frame);
    /// Keeps clear of `occupied`, and adds its labels there.
    LabelWriter(QPainter& painter, const QRectF& view, std::vector<QRectF>& occupied);

    /// Each of these writes nothing where there is no room, and otherwise returns the room that it took.
    std::optional<QRectF> writeAbove(const QRectF& thing, std::initializer_list<Word> words);
    std::optional<QRectF> writeBelow(const QRectF& thing, std::initializer_list<Word> words);
    /// Below, or else beside, or else above.
    std::optional<QRectF> writeNear(const QRectF& thing, std::initializer_list<Word> words);

private:
    double widthOf(std::initializer_list<Word> words) const;
    /// Centres the words' line on the point that lies so many of its sizes from `anchor`.
    std::optional<QRectF> writeAt(QPointF anchor, QPointF sizes, std::initializer_list<Word> words);
    QImage imageOf(const Word& word) const;

    QPainter& m_painter;
    QString m_style; ///< All but the word that the images depend on.
    double m_density;
    int m_lineHeight;
    QRectF m_view;
    std::vector<QRectF>& m_occupied;
};

} // namespace echelon
