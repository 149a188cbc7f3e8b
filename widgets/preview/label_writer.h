#pragma once

#include <QImage>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace echelon {

struct Frame;

/// Writes a frame's labels so that none covers another. Laying text out costs far more than copying it,
/// so each label is drawn once and kept as an image.
class LabelWriter {
public:
    struct Word {
        QString text;
        QColor colour;
    };

    LabelWriter(QPainter& painter, const Frame& frame);

    int lineHeight() const { return m_lineHeight; }
    /// For this writer alone.
    void keepClear(QPointF centre, double radius);
    /// Centres the words below `top`. Returns false, having written nothing, if the room is taken.
    bool write(QPointF top, std::initializer_list<Word> words);
    /// Below the circle if there is room, or else beside it. Returns the room that the words took.
    std::optional<QRectF> writeNear(QPointF centre, double radius, std::initializer_list<Word> words);

private:
    double widthOf(std::initializer_list<Word> words) const;
    bool writeIn(const QRectF& box, std::initializer_list<Word> words);
    QImage imageOf(const Word& word) const;

    QPainter& m_painter;
    QString m_style; ///< All but the word that the images depend on.
    double m_density;
    int m_lineHeight;
    std::vector<QRectF>& m_taken;
    std::vector<QRectF> m_keptClear;
};

} // namespace echelon
