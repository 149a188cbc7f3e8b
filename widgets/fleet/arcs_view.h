#pragma once

#include "core/model/ship_spec.h"

#include <QWidget>

namespace echelon {

class ShipArt;

/// A hull with the arcs of its weapons around it.
class ArcsView : public QWidget {
    Q_OBJECT

public:
    explicit ArcsView(const ShipArt& art, QWidget* parent = nullptr);

    void showShip(const ShipSpec& ship);
    /// These of its weapons stand out. With none, all are alike.
    void highlight(std::vector<int> weapons);

    QSize minimumSizeHint() const override { return {150, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double strengthOf(int weapon) const;
    void paintKey(QPainter& painter) const;

    const ShipArt& m_art;
    ShipSpec m_ship;
    std::vector<int> m_highlighted;
};

} // namespace echelon
