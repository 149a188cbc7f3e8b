#pragma once

#include <QImage>
#include <QString>

#include <vector>

class QPainter;

namespace echelon {

struct Frame;

/// Writes a frame's labels so that none covers another. Laying text out costs far more than copying it,
/// so each label is drawn once and kept as an image.
class Lettering {
public:
    struct Word {
        QString text;
        QColor colour;
    };

    Lettering(QPainter& painter, const Frame& frame);

    int lineHeight() const { return m_lineHeight; }
    /// For this lettering alone.
    void keepClear(const QRectF& box) { m_keptClear.push_back(box); }
    /// Centres the words below `top`. Returns false, having written nothing, if the room is taken.
    bool write(QPointF top, std::initializer_list<Word> words);

private:
    QImage imageOf(const Word& word) const;

    QPainter& m_painter;
    QString m_style; ///< All but the word that the images depend on.
    double m_density;
    int m_lineHeight;
    std::vector<QRectF>& m_taken;
    std::vector<QRectF> m_keptClear;
};

} // namespace echelon
