#pragma once

#include <QCoreApplication>

class QWidget;

namespace echelon {

class Actions;

/// View, Language. The choice holds from the next start.
class LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)

public:
    static void addTo(Actions& actions, QWidget& window);
};

} // namespace echelon
