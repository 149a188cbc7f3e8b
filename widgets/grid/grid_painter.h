#pragma once

#include "core/model/design.h"

class QPainter;

namespace echelon {

class GridView;
struct Workspace;

/// The wing that is being edited, with its breaches, the selection and the focus, and `ghosts` over it.
void paintGrid(QPainter& painter, const GridView& grid, const Workspace& workspace,
               const std::vector<Slot>& ghosts);

} // namespace echelon
