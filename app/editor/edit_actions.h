#pragma once

#include <QCoreApplication>

namespace echelon {

struct Workspace;

class EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)

public:
    /// Undo and redo, named after what they would do.
    static void addTo(Workspace& workspace);
};

} // namespace echelon
