#pragma once

#include <QTabBar>

namespace echelon {

struct Workspace;

/// The nine wings, each with a thumbnail of its shape.
class WingTabs : public QTabBar {
    Q_OBJECT

public:
    explicit WingTabs(Workspace& workspace, QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
};

} // namespace echelon
