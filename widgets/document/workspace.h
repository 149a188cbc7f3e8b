#pragma once

#include "widgets/document/actions.h"
#include "widgets/document/document.h"
#include "widgets/document/selection.h"
#include "widgets/style/ship_art.h"

namespace echelon {

/// What the panels of one window share. They know each other only through it.
struct Workspace {
    explicit Workspace(QWidget& window)
        : actions(window)
    {
    }

    Document document;
    Selection selection{document};
    Actions actions;
    ShipArt art;

    const Design& design() const { return document.design(); }
    /// The wing that is being edited.
    const Wing& wing() const { return design().wings[selection.wing()]; }
};

} // namespace echelon
