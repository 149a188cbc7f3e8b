#pragma once

#include "core/model/design.h"

#include <QTreeWidget>

namespace echelon {

/// Each cell, escort group and spacing in which the game's side and the design differ.
class DifferencesView : public QTreeWidget {
    Q_OBJECT

public:
    /// `heading` stands over the game's side.
    explicit DifferencesView(const QString& heading);

    /// `game` is a design too, so that its fleet can name the ships that `design` lacks.
    void compare(const Design& game, const Design& design);

private:
    void addWing(WingIndex wing, const Design& game, const Design& design);
    void addEscorts(const Design& game, const Design& design);
};

} // namespace echelon
