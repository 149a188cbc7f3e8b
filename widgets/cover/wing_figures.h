#pragma once

#include <QTreeWidget>

namespace echelon {

class LiveCover;
struct Workspace;

/// A row of figures for each wing in use, with the best of each column in bold. A click goes to that wing.
class WingFigures : public QTreeWidget {
    Q_OBJECT

public:
    WingFigures(Workspace& workspace, const LiveCover& live, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    const LiveCover& m_live;
};

} // namespace echelon
