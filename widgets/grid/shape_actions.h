#pragma once

#include "core/planning/shapes.h"

#include <QObject>

class QMenu;

namespace echelon {

class GridView;
class MenuSection;
struct Workspace;

/// Lays the wing that is being edited out in a shape.
class ShapeActions : public QObject {
    Q_OBJECT

public:
    ShapeActions(Workspace& workspace, GridView& grid);

    QMenu* menu() const { return m_menu; }

private:
    enum class Source : std::uint8_t { Roster, Selection, Wing };

    void addShapes(MenuSection section, const QByteArray& idPrefix, Source source);
    void layOut(Shape shape, Source source);

    Workspace& m_workspace;
    GridView& m_grid;
    QMenu* m_menu = nullptr;
};

} // namespace echelon
