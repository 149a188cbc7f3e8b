#pragma once

#include "core/model/design.h"
#include "widgets/style/icons.h"

#include <QCoreApplication>
#include <QSize>

namespace echelon {

class Legend;
class ShipArt;

/// A page on the displays' dark ground. The design and the art must outlive it.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    Picture(QSize size, std::function<void(QPainter&)> paint);
    /// These have a title, a diagram and a legend.
    Picture(const Design& design, WingIndex wing, const ShipArt& art);
    Picture(const Design& design, const EscortGroup& group, const ShipArt& art);

    QSize size() const { return m_size; }
    void paint(QPainter& painter) const;

private:
    Picture(const QString& title, const QString& subtitle, const Legend& legend,
            const IconPainter& paintDiagram);

    QSize m_size;
    std::function<void(QPainter&)> m_paint;
};

} // namespace echelon
