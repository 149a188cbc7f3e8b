#include "widgets/grid/wing_actions.h"

#include "core/model/wing_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/directions.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/icons.h"

#include <QApplication>
#include <QMenu>

namespace echelon {
namespace {

QIcon shapeIcon(Shape shape)
{
    constexpr EnumTable<Shape, int> telling{6, 10, 7, 6, 6, 16, 12, 9};
    Wing wing;
    for (const Cell cell : shapeCells(shape, telling[shape]))
        wing.slots.push_back({.cell = cell, .tightness = Tightness::Hold});
    return paintedIcon([wing](QPainter& painter, const QRectF& box) {
        paintThumbnail(painter, box, wing, QApplication::palette().color(QPalette::Base));
    });
}

} // namespace

WingActions::WingActions(Workspace& workspace, GridView& grid)
    : QObject(&grid)
    , m_workspace(workspace)
    , m_grid(grid)
{
    addShapes();
    addTransforms();
    addChoices();
}

void WingActions::editWing(const QString& description, const std::function<void(Wing&)>& change)
{
    const WingIndex wing = m_workspace.selection.wing();
    m_workspace.document.edit(description.arg(Names::wingKey(wing)),
                              [&](Design& design) { change(design.wings[wing]); });
    m_grid.clearSelection();
}

void WingActions::addShapes()
{
    MenuSection shapes = m_workspace.actions.section(Menu::Wing).submenu(tr("&Shape"));
    m_shapes = &shapes.menu();
    for (const Shape shape : allOf<Shape>()) {
        shapes.add(
            {.id = "wing.shape." + QByteArray(keyOf(shape).data()),
             .text = Names::of(shape),
             .icon = shapeIcon(shape)},
            [this, shape] {
                const WingIndex wing = m_workspace.selection.wing();
                m_workspace.document.edit(
                    tr("Lay out %1: %2").arg(Names::wingKey(wing), Names::of(shape)), [&](Design& design) {
                        // A name that the player gave stays; one that a shape gave follows the shape.
                        std::string& name = design.wings[wing].name;
                        const auto namedIt = [&](Shape other) { return Names::of(other) == toQString(name); };
                        fillShape(design, wing, shape, m_grid.tightness());
                        if (!design.wings[wing].slots.empty() &&
                            (name.empty() || std::ranges::any_of(allOf<Shape>(), namedIt)))
                            name = Names::of(shape).toStdString();
                    });
                m_grid.clearSelection();
                if (m_workspace.wing().slots.empty())
                    m_workspace.document.announce(
                        tr("Add ships to the fleet first. Shapes leave out the flagship and escort groups."));
            });
    }
}

void WingActions::addTransforms()
{
    MenuSection section = m_workspace.actions.section(Menu::Wing);
    const auto addSymmetry = [&](const ActionSpec& spec, const QString& description, Symmetry symmetry) {
        m_tools << section.add(
            spec, [=, this] { editWing(description, [&](Wing& wing) { transformWing(wing, symmetry); }); });
    };
    addSymmetry({"wing.mirror", tr("&Mirror Sides"), {Qt::CTRL | Qt::Key_M}, icon("mirror")}, tr("Mirror %1"),
                Symmetry::MirrorSides);
    addSymmetry({"wing.flip", tr("Mirror &Front to Back"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, icon("flip")},
                tr("Mirror %1"), Symmetry::MirrorFrontToBack);
    addSymmetry(
        {"wing.rotateLeft", tr("Rotate &Left"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, icon("rotate-left")},
        tr("Rotate %1"), Symmetry::RotateLeft);
    addSymmetry({"wing.rotateRight", tr("Rotate &Right"), {Qt::CTRL | Qt::Key_R}, icon("rotate-right")},
                tr("Rotate %1"), Symmetry::RotateRight);

    MenuSection shift = section.submenu(tr("S&hift Wing"));
    for (const Direction& direction : directions()) {
        shift.add({"wing.shift." + direction.id, direction.name, {Qt::ALT | Qt::SHIFT | direction.key}},
                  [this, direction] {
                      editWing(tr("Shift %1"), [&](Wing& wing) {
                          if (!shiftWing(wing, direction.rows, direction.cols))
                              m_workspace.document.announce(tr("That would move a slot off the grid."));
                      });
                  });
    }
    m_tools << section.add({.id = "wing.clear", .text = tr("&Clear Wing"), .icon = icon("trash")},
                           [this] { editWing(tr("Clear %1"), [](Wing& wing) { wing.slots.clear(); }); });
}

void WingActions::addChoices()
{
    MenuSection section = m_workspace.actions.section(Menu::Wing);
    const auto refresh = [this] {
        m_start->setChecked(m_workspace.design().activeWing == m_workspace.selection.wing());
    };
    m_start = section.addToggle(
        {.id = "wing.start", .text = tr("Start &Battles in This Wing"), .icon = icon("start")},
        [this, refresh](bool) {
            const WingIndex wing = m_workspace.selection.wing();
            m_workspace.document.edit(tr("Start battles in %1").arg(Names::wingKey(wing)),
                                      [&](Design& design) { design.activeWing = wing; });
            refresh();
        });
    connect(&m_workspace.document, &Document::changed, this, refresh);
    connect(&m_workspace.selection, &Selection::wingChanged, this, refresh);
    refresh();

    MenuSection wings = section.submenu(tr("&Edit Wing"));
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        wings.add({"wing.edit." + QByteArray::number(wing + 1),
                   Names::wingKey(wing),
                   {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + wing)}},
                  [this, wing] {
                      m_grid.setFocus();
                      m_workspace.selection.setWing(wing);
                  });
    }
}

} // namespace echelon
