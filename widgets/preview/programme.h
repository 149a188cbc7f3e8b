#pragma once

#include "core/sim/manoeuvres.h"

#include <QString>

#include <functional>

namespace echelon {

/// Something for the preview to fly. It is fitted to the design anew after every edit.
struct Programme {
    QString id;
    QString name;
    /// Gets the wing that is being edited.
    std::function<Scenario(const Design&, WingIndex)> fit;
};

Programme programmeOf(Manoeuvre manoeuvre);

} // namespace echelon
