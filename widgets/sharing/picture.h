#pragma once

#include "widgets/sharing/legend.h"

#include <QSize>

namespace echelon {

/// A wing or an escort group as a poster: title, diagram and legend. The design and the art must
/// outlive it.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    Picture(const Design& design, WingIndex wing, const ShipArt& art);
    Picture(const Design& design, const EscortGroup& group, const ShipArt& art);

    QSize size() const;
    void paint(QPainter& painter) const;

private:
    QString m_title;
    QString m_subtitle;
    Legend m_legend;
    IconPainter m_paintDiagram;
};

} // namespace echelon
