#pragma once

#include <QWidget>

namespace echelon {

struct EscortGroup;
struct ShipSpec;
struct Workspace;

/// One group's stations around its principal. A click chooses a ship.
class EscortDiagram : public QWidget {
    Q_OBJECT

public:
    explicit EscortDiagram(Workspace& workspace, QWidget* parent = nullptr);

    /// -1 for none.
    void showGroup(int index);

    QSize minimumSizeHint() const override { return {120, 90}; }
    QSize sizeHint() const override { return {280, 150}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const EscortGroup* group() const;
    const ShipSpec* shipAt(QPointF position) const;

    Workspace& m_workspace;
    int m_group = -1;
};

} // namespace echelon
