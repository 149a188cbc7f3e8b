#pragma once

#include <QCoreApplication>

#include <array>

namespace echelon {

/// One cell's step across the grid.
struct Direction {
    QByteArray id;
    QString name;
    Qt::Key key;
    int rows;
    int cols;
};

inline std::array<Direction, 4> directions()
{
    return {{{"ahead", QCoreApplication::translate("Direction", "Ahead"), Qt::Key_Up, -1, 0},
             {"astern", QCoreApplication::translate("Direction", "Astern"), Qt::Key_Down, 1, 0},
             {"port", QCoreApplication::translate("Direction", "To Port"), Qt::Key_Left, 0, -1},
             {"starboard", QCoreApplication::translate("Direction", "To Starboard"), Qt::Key_Right, 0, 1}}};
}

} // namespace echelon
