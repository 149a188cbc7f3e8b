#include "widgets/grid/shape_actions.h"

#include "core/planning/fill_shape.h"
#include "core/planning/shape_places.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/icons.h"

#include <QApplication>
#include <QMenu>

namespace echelon {
namespace {

QIcon shapeIcon(Shape shape)
{
    return paintedIcon([shape](QPainter& painter, const QRectF& box) {
        constexpr EnumTable<Shape, int> telling{6, 10, 7, 6, 3, 16, 12, 6, 6, 8};
        const auto variants = shapeVariants(shape, {.guns = telling[shape], .fastGuns = 4});
        Wing wing;
        for (const ShapePlace& place : variants.front())
            wing.slots.push_back({.cell = place.cell, .tightness = Tightness::Hold});
        paintThumbnail(painter, box, wing, QApplication::palette().color(QPalette::Base));
    });
}

/// Those of the selected cells, if several are, or else those that are selected in the fleet.
std::vector<ShipId> selectedShips(const Workspace& workspace, const GridView& grid)
{
    std::vector<ShipId> ships;
    for (const Cell cell : grid.selectedCells()) {
        if (const Slot* slot = workspace.wing().slotAt(cell); slot && slot->occupant.isNamed())
            ships.push_back(slot->occupant.shipId);
    }
    return ships.size() > std::max<std::size_t>(1, workspace.selection.ships().size())
               ? ships
               : workspace.selection.ships();
}

} // namespace

ShapeActions::ShapeActions(Workspace& workspace, GridView& grid)
    : QObject(&grid)
    , m_workspace(workspace)
    , m_grid(grid)
{
    MenuSection shapes = workspace.actions.section(Menu::Wing).submenu(tr("&Shape"));
    m_menu = &shapes.menu();
    addShapes(shapes, "wing.shape.", Source::Roster);
    m_menu->addSeparator();
    addShapes(shapes.submenu(tr("With the &Selected Ships")), "wing.shapeSelected.", Source::Selection);
    addShapes(shapes.submenu(tr("With This &Wing's Ships")), "wing.reshape.", Source::Wing);
}

void ShapeActions::addShapes(MenuSection section, const QByteArray& idPrefix, Source source)
{
    for (const Shape shape : allOf<Shape>()) {
        section.add(
            {.id = idPrefix + keyOf(shape).data(), .text = Names::of(shape), .icon = shapeIcon(shape)},
            [=, this] { layOut(shape, source); });
    }
}

void ShapeActions::layOut(Shape shape, Source source)
{
    Document& document = m_workspace.document;
    const std::vector<ShipId> ships =
        source == Source::Selection ? selectedShips(m_workspace, m_grid) : shipsForWings(document.design());
    if (source == Source::Wing && m_workspace.wing().slots.empty())
        return document.announce(tr("This wing holds no ships yet."));
    if (source == Source::Selection && ships.empty())
        return document.announce(tr("Select some ships in the fleet or on the grid first."));
    if (source == Source::Roster && ships.empty())
        return document.announce(
            tr("Deploy some warships first. Shapes leave out the flagship and escort groups."));

    const WingIndex wing = m_workspace.selection.wing();
    document.edit(tr("Lay out %1: %2").arg(Names::wingKey(wing), Names::of(shape)), [&](Design& design) {
        if (source == Source::Wing)
            reshapeWing(design, wing, shape);
        else
            fillShape(design, wing, shape, ships);
        // A name that the player gave stays; one that a shape gave follows the shape.
        std::string& name = design.wings[wing].name;
        const auto namedIt = [&](Shape other) { return Names::of(other) == toQString(name); };
        if (!design.wings[wing].slots.empty() &&
            (name.empty() || std::ranges::any_of(allOf<Shape>(), namedIt)))
            name = Names::of(shape).toStdString();
    });
    m_grid.clearSelection();
}

} // namespace echelon
