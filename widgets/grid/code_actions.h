#pragma once

#include "core/planning/layout.h"

#include <QObject>

class QMimeData;

namespace echelon {

class GridView;
class NoticeBar;
struct Workspace;

/// Takes slots, wings and whole designs to the clipboard and back. As text they are always a code.
class CodeActions : public QObject {
    Q_OBJECT

public:
    CodeActions(Workspace& workspace, GridView& grid);

    void copySlots(std::span<const Slot> slots);
    /// Copied slots keep their cells in the wing being edited, and their ships if this fleet has them. A
    /// wing's code takes an empty wing. A design's code takes the place of all wings and escorts.
    void paste();
    /// As one undo step, and says what came of it. A wing gets `name`, if that is not empty.
    void adoptLayout(const Layout& layout, WingIndex wing, const QString& name = {});

private:
    void copyCode(const Layout& layout);
    void pasteCode(const Layout& layout);
    void pasteIntoWing(const std::vector<Slot>& slots);

    Workspace& m_workspace;
    GridView& m_grid;
    NoticeBar& m_notice;
};

} // namespace echelon
