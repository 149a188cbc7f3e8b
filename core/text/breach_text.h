#pragma once

#include "core/model/rules.h"

#include <QCoreApplication>
#include <QString>

namespace echelon {

class BreachText {
    Q_DECLARE_TR_FUNCTIONS(BreachText)

public:
    /// "wing 2, E2"
    static QString place(const Breach& breach);
    static QString cause(const Design& design, const Breach& breach);

private:
    static QString impossible(const ImpossibleFigure& figure);
};

} // namespace echelon
