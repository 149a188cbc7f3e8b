#pragma once

#include <QCoreApplication>

class QWidget;

namespace echelon {

struct Workspace;

class HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)

public:
    static void addTo(Workspace& workspace, QWidget& window);
};

} // namespace echelon
