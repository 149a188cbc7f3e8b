#pragma once

#include <QWidget>

class QListWidget;

namespace echelon {

struct Workspace;

/// The design's errors and warnings. A click goes to the ship and the wing.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Workspace& workspace, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {400, 70}; }

private:
    void refresh();
    void goTo(int row);

    Workspace& m_workspace;
    QListWidget* m_list;
};

} // namespace echelon
