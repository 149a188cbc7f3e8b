#pragma once

#include <QImage>
#include <QString>

#include <vector>

class QPainter;

namespace echelon {

/// Writes a layer's labels so that none covers another. Laying text out costs far more than copying it,
/// so each label is drawn once and kept as an image.
class Lettering {
public:
    struct Word {
        QString text;
        QColor colour;
    };

    explicit Lettering(QPainter& painter);

    int lineHeight() const { return m_lineHeight; }
    /// Centres the words below `top`. Returns false, having written nothing, if the room is taken.
    bool write(QPointF top, std::initializer_list<Word> words);

private:
    QImage imageOf(const Word& word) const;

    QPainter& m_painter;
    QString m_style; ///< All but the word that the images depend on.
    double m_density;
    int m_lineHeight;
    std::vector<QRectF> m_taken;
};

} // namespace echelon
