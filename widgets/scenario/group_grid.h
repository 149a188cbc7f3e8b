#pragma once

#include "widgets/scenario/scenario_editor.h"

#include <QWidget>

namespace echelon {

/// The chosen group's cells. Click a ship to choose it, and drag it, or click a free cell, to move it.
class GroupGrid : public QWidget {
    Q_OBJECT

public:
    explicit GroupGrid(ScenarioEditor& editor);

    QRectF cellRect(Cell cell) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const HostileGroup* group() const;
    int cellsPerSide() const;
    QRectF board() const;
    QRectF boxOf(int member) const;

    ScenarioEditor& m_editor;
};

} // namespace echelon
