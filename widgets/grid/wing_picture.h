#pragma once

#include "core/model/design.h"

#include <QWidget>

#include <memory>
#include <span>

namespace echelon {

class ShipArt;

/// A wing at rest, to scale, with each ship's hull in the colour of its role.
class WingPicture : public QWidget {
    Q_OBJECT

public:
    struct Move {
        Cell from;
        Cell to;
    };

    explicit WingPicture(const ShipArt& art, QWidget* parent = nullptr);

    /// All of the design's wings get one scale. Each move is drawn as an arrow.
    void showWing(std::shared_ptr<const Design> design, WingIndex wing, std::vector<Move> moves = {});
    /// Names are left out where there is no room for them.
    static void paint(QPainter& painter, const QRectF& box, const Design& design, WingIndex wing,
                      const ShipArt& art, std::span<const Move> moves = {});

    QSize minimumSizeHint() const override { return {200, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ShipArt& m_art;
    std::shared_ptr<const Design> m_design;
    WingIndex m_wing = 0;
    std::vector<Move> m_moves;
};

} // namespace echelon
