#pragma once

#include "core/model/design.h"

#include <QObject>

class QAction;

namespace echelon {

class CodeActions;
class GridView;
struct Workspace;

/// What can be done to the grid's selected cells, by menu, key or button.
class SlotActions : public QObject {
    Q_OBJECT

public:
    SlotActions(Workspace& workspace, GridView& grid, CodeActions& codes);

    QAction* tightnessAction(Tightness tightness) const { return m_tightness[tightness]; }
    QAction* admiralAction() const { return m_admiral; }

private:
    void addClipboardActions();
    void addSlotActions();
    void refresh();
    void showMenu(QPoint position);

    std::vector<Slot> selectedSlots() const;
    void copy();
    void clear();
    void applyTightness(Tightness tightness);

    Workspace& m_workspace;
    GridView& m_grid;
    CodeActions& m_codes;
    EnumTable<Tightness, QAction*> m_tightness{};
    QAction* m_admiral = nullptr;
    QAction* m_clear = nullptr;
    QList<QAction*> m_clipboard;
};

} // namespace echelon
